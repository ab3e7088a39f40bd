#include "app/duel/scene/fighters/GolemPose.h"

#include "app/duel/scene/fighters/Acts.h"
#include "app/duel/scene/fighters/GolemStances.h"
#include "app/play/scene/hero/Limb.h"
#include "app/play/scene/shapes/Easing.h"

namespace golem::art {
namespace {

using namespace stance;
using duel::Pose;

constexpr double downswingSeconds = 0.17;
constexpr float stepReach = 0.5F; // Units.

GolemPose between(const GolemPose& from, const GolemPose& to, float share) {
    GolemPose pose;
    for (const auto part : {&GolemPose::pelvis, &GolemPose::torso, &GolemPose::head, &GolemPose::leftFist,
                            &GolemPose::rightFist, &GolemPose::leftFoot, &GolemPose::rightFoot})
        pose.*part = blend(from.*part, to.*part, share);
    for (const auto part : {&GolemPose::plates, &GolemPose::jaw, &GolemPose::rage})
        pose.*part = blend(from.*part, to.*part, share);
    // A foot that changes place steps there.
    for (const auto foot : {&GolemPose::leftFoot, &GolemPose::rightFoot})
        pose.*foot += up * (from.*foot - to.*foot).length() * share * (1 - share);
    return pose;
}

GolemPose mirrored(GolemPose pose) {
    const Point flip(-1, 1, 1);
    pose.leftFist = std::exchange(pose.rightFist, pose.leftFist * flip) * flip;
    pose.leftFoot = std::exchange(pose.rightFoot, pose.leftFoot * flip) * flip;
    pose.pelvis *= flip;
    pose.torso *= -flip;
    pose.head *= -flip;
    return pose;
}

/// From one pose to another by way of a third, gathering speed as a blow does.
GolemPose swing(const GolemPose& from, const GolemPose& through, const GolemPose& to, float share) {
    const float fallen = share * share;
    return fallen < 0.5F ? between(from, through, fallen * 2) : between(through, to, fallen * 2 - 1);
}

GolemPose slamming(const Act& act, const GolemPose& from) {
    if (act.phase == Phase::Windup) {
        const GolemPose low = between(from, gathered, smooth(0, 0.25, act.share()));
        return between(between(low, spread, smooth(0.2, 0.62, act.share())), overhead,
                       smooth(0.45, 0.95, act.share()));
    }
    const double landing = std::max(0.0, act.length - toSeconds(act.attack.firstHit().burst));
    const double top = std::max(0.35 * landing, landing - 1.5 * downswingSeconds);
    return swing(between(from, arched, smooth(0, top, act.seconds)), falling, smashed,
                 ramp(top, landing, act.seconds));
}

/// Which of an attack's volleys was launched last, and the seconds since.
std::pair<int, double> volleyOf(const Act& act) {
    const double interval = toSeconds(std::max(act.attack.interval(), 1));
    const int volley = std::min(int(act.seconds / interval), act.attack.hits.size() - 1);
    return {volley, act.seconds - volley * interval};
}

/// The fists take turns, each landing as its wave sets off.
GolemPose pounding(const Act& act, const GolemPose& from) {
    const auto landed = [&](int volley) {
        GolemPose pose = pounded;
        if (volley + 1 < act.attack.hits.size())
            pose.leftFist = fistsRaised.leftFist - up * 0.6F;
        return volley % 2 ? mirrored(pose) : pose;
    };
    const auto strike = [&](const GolemPose& raised, int volley, double secondsLeft) {
        GolemPose through = between(raised, landed(volley), 0.5F);
        (volley % 2 ? through.leftFist : through.rightFist) += Point(0, 0.6F, 2.8F);
        return swing(raised, through, landed(volley), ramp(downswingSeconds, 0, secondsLeft));
    };
    if (act.phase == Phase::Windup) {
        const GolemPose& raised = act.attack.hits.size() > 1 ? fistsRaised : fistRaised;
        return strike(between(from, raised, burst(0, 0.85, act.share())), 0, act.length - act.seconds);
    }
    const auto [volley, since] = volleyOf(act);
    if (volley + 1 == act.attack.hits.size())
        return between(landed(volley), rest, smooth(0.45, 1.3, since));
    const double interval = toSeconds(act.attack.interval());
    const GolemPose raised = volley % 2 ? fistRaised : mirrored(fistRaised);
    return strike(between(landed(volley), raised, smooth(0.2 * interval, 0.8 * interval, since)), volley + 1,
                  interval - since);
}

GolemPose beaming(const Act& act, const GolemPose& from) {
    GolemPose pose = act.attack.hits.size() > 1 ? aimingBoth : aiming;
    if (act.phase == Phase::Windup)
        return between(from, pose, burst(0, std::min(act.length, 0.45), act.seconds));
    const float recoil = swell(0, 0.05, 0.5, volleyOf(act).second);
    for (Point* part : {&pose.pelvis, &pose.leftFist, &pose.rightFist})
        *part -= Point(0, 0, 0.45F * recoil);
    pose.torso -= Point(7 * recoil, 0, 0);
    return pose;
}

GolemPose hurling(const Act& act, const GolemPose& from) {
    if (act.phase == Phase::Windup)
        return between(between(from, digging, burst(0, 0.5, act.share())), flinging,
                       smooth(0.68, 1, act.share()));
    const auto [volley, since] = volleyOf(act);
    const double interval = toSeconds(act.attack.interval());
    const bool more = volley + 1 < act.attack.hits.size();
    return between(flinging, digging, more ? swell(0.1 * interval, 0.65 * interval, interval, since) : 0);
}

/// The arms take turns, each passing in front as its arc begins to hurt.
GolemPose sweeping(const Act& act, const GolemPose& from) {
    constexpr double half = 0.1; // Seconds of swing on either side of that moment.
    const GolemPose& wound = act.attack.jumpable() ? coiledLow : coiled;
    const auto sided = [](const GolemPose& pose, int volley) { return volley % 2 ? mirrored(pose) : pose; };
    if (act.phase == Phase::Windup)
        return between(between(from, wound, burst(0, 0.8, act.share())), scything,
                       ramp(half, 0, act.length - act.seconds));
    const auto [volley, since] = volleyOf(act);
    const GolemPose swung = sided(between(scything, followedThrough, burst(0, 2 * half, since)), volley);
    if (volley + 1 == act.attack.hits.size())
        return swung;
    const double interval = toSeconds(act.attack.interval());
    return between(between(swung, sided(wound, volley + 1), smooth(0.25 * interval, 0.8 * interval, since)),
                   sided(scything, volley + 1), ramp(half, 0, interval - since));
}

GolemPose charging(const Act& act, const GolemPose& from) {
    if (act.phase == Phase::Strike)
        return between(from, ramming, burst(0, 0.2, act.seconds));
    GolemPose pose = pawing;
    pose.rightFoot += footfall(act.seconds * 2.4, 0.7F, 0.45F) * smooth(1, 0.8, act.share());
    pose.pelvis -= Point(0, 0.25F, 0.3F) * smooth(0.7, 1, act.share());
    return between(from, pose, burst(0, std::min(act.length, 0.5), act.seconds));
}

GolemPose attacking(const Act& act, const GolemPose& from) {
    switch (act.attack.pose) {
    case Pose::Overhead:
        return slamming(act, from);
    case Pose::Pound:
        return pounding(act, from);
    case Pose::Aim:
        return beaming(act, from);
    case Pose::Swing:
        return sweeping(act, from);
    case Pose::Run:
        return charging(act, from);
    case Pose::Hurl:
        break;
    }
    return hurling(act, from);
}

GolemPose recovering(const Act& act, const GolemPose& from) {
    if (act.opening <= 0)
        return between(from, rest, smooth(0.25 * act.length, std::max(act.length, 0.6), act.seconds));
    GolemPose tugging = stuck;
    tugging.torso += Point(3 * wave(act.seconds * 2.2), 0, 4 * wave(act.seconds * 1.1));
    GolemPose pose = between(between(from, tugging, burst(0, 0.3, act.seconds)), rest,
                             smooth(act.opening, std::max(act.length, act.opening + 0.4), act.seconds));
    pose.plates *= smooth(act.opening + 0.1, act.opening, act.seconds);
    return pose;
}

GolemPose reeling(const Act& act, const GolemPose& from) {
    GolemPose pose = between(from, struck, burst(0, 0.6, act.share()));
    pose.plates = 0;
    for (Point* part : {&pose.pelvis, &pose.leftFist, &pose.rightFist, &pose.leftFoot, &pose.rightFoot})
        *part += up * wave(act.share() / 2);
    return pose;
}

GolemPose roar(const GolemPose& from, double share) {
    GolemPose pose = between(between(from, curled, smooth(0, 0.22, share)), roaring, burst(0.25, 0.5, share));
    pose.head += Point(0, 9 * wave(share * 3), 0) * swell(0.3, 0.5, 1, share);
    return pose;
}

GolemPose perform(const Act& act, const GolemPose& from) {
    switch (act.phase) {
    case Phase::Windup:
    case Phase::Strike:
        return attacking(act, from);
    case Phase::Recover:
        return recovering(act, from);
    case Phase::Stagger:
        return between(between(between(from, struck, burst(0, 0.16, act.share())), dazed,
                               smooth(0.22, 0.55, act.share())),
                       rest, smooth(0.7, 1, act.share()));
    case Phase::Reel:
        return reeling(act, from);
    case Phase::Stun: {
        GolemPose swaying = kneeling;
        swaying.head += Point(7 * wave(act.seconds * 0.7), 0, 10 * wave(act.seconds * 0.7 + 0.25));
        return between(from, swaying, burst(0, 0.25, act.seconds));
    }
    case Phase::Transition:
        return roar(from, act.share());
    case Phase::Gap:
        break;
    }
    return between(from, rest, smooth(0, 0.45, act.seconds));
}

void breatheAndWalk(GolemPose& pose, const FightFrame& frame) {
    const float breath = wave(toSeconds(frame.time) * 0.32);
    pose.pelvis += up * 0.035F * breath;
    pose.torso -= Point(1.6F * breath, 0, 0);

    const double cycle =
        std::lerp(frame.previous.motion.bossStride, frame.world.motion.bossStride, frame.fraction) /
        (4 * stepReach);
    const float walking = frame.world.over() ? 0 : smooth(0, 0.9, frame.world.motion.bossSpeed);
    pose.leftFoot += footfall(cycle, stepReach, 0.4F) * walking;
    pose.rightFoot += footfall(cycle + 0.5, stepReach, 0.4F) * walking;
    pose.pelvis += Point(0.16F * wave(cycle), -0.07F * wave(cycle * 2 + 0.25), 0) * walking;
    pose.torso += Point(0, 4 * wave(cycle + 0.25), -3 * wave(cycle)) * walking;
}

} // namespace

GolemPose golemPoseAt(const FightFrame& frame) {
    GolemPose pose = rest;
    for (const Act& act : recentActs(frame))
        pose = perform(act, pose);
    if (frame.onTitle)
        pose = between(rest, gathered, 0.45F + 0.3F * wave(toSeconds(frame.time) / 6));
    const Wounds wounds(frame);
    pose.torso += Point(-10, 15 * wounds.side(), 6 * wounds.side()) * wounds.recoil();
    pose.head += Point(-10, 22 * wounds.side(), 0) * wounds.recoil();
    if (const double seconds = frame.since(Result::Victory); seconds >= 0) {
        GolemPose dying = roaring;
        dying.plates = 1;
        return between(pose, dying, burst(0, 0.5, seconds));
    }
    if (const double seconds = frame.since(Result::Defeat); seconds >= 0)
        pose = between(pose, rest, smooth(0.4, 1.8, seconds));
    breatheAndWalk(pose, frame);
    return pose;
}

} // namespace golem::art
