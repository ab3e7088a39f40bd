#include "app/duel/scene/fighters/BodyPose.h"

#include "app/duel/scene/fighters/Acts.h"
#include "app/duel/scene/fighters/AttackPoses.h"
#include "app/duel/scene/fighters/Stances.h"
#include "app/play/scene/hero/Limb.h"
#include "app/play/scene/shapes/Easing.h"

namespace golem::art {
namespace {

using namespace stance;

constexpr float stepReach = 0.5F; // Units.

BodyPose recovering(const Act& act, const BodyPose& from, const Bearing& bearing) {
    const BodyPose& rest = bearing.rest;
    if (act.opening <= 0)
        return between(from, rest, smooth(0.25 * act.length, std::max(act.length, 0.6), act.seconds));
    BodyPose tugging = bearing.exposed.value_or(stuck);
    tugging.torso += Point(3 * wave(act.seconds * 2.2), 0, 4 * wave(act.seconds * 1.1));
    BodyPose pose = between(between(from, tugging, burst(0, 0.3, act.seconds)), rest,
                            smooth(act.opening, std::max(act.length, act.opening + 0.4), act.seconds));
    pose.plates *= smooth(act.opening + 0.1, act.opening, act.seconds);
    return pose;
}

BodyPose reeling(const Act& act, const BodyPose& from) {
    BodyPose pose = between(from, struck, burst(0, 0.6, act.share()));
    pose.plates = 0;
    for (Point* part : {&pose.pelvis, &pose.leftFist, &pose.rightFist, &pose.leftFoot, &pose.rightFoot})
        *part += up * wave(act.share() / 2);
    return pose;
}

BodyPose roar(const BodyPose& from, double share) {
    BodyPose pose = between(between(from, curled, smooth(0, 0.22, share)), roaring, burst(0.25, 0.5, share));
    pose.head += Point(0, 9 * wave(share * 3), 0) * swell(0.3, 0.5, 1, share);
    return pose;
}

/// `share` runs from 0 to 1.
BodyPose waking(const Bearing& bearing, double share) {
    BodyPose pose = between(between(between(bearing.asleep, bearing.stirring, smooth(0.22, 0.52, share)),
                                    bearing.awake, burst(wakingPeak - 0.04, wakingPeak + 0.08, share)),
                            bearing.rest, smooth(0.8, 1, share));
    pose.rage = 0;
    pose.spin = bearing.wakingTurns * smooth(0.25, wakingPeak, share);
    return pose;
}

BodyPose perform(const Act& act, const BodyPose& from, const Bearing& bearing) {
    const BodyPose& rest = bearing.rest;
    switch (act.phase) {
    case Phase::Windup:
    case Phase::Strike:
        return attacking(act, from, bearing);
    case Phase::Recover:
        return recovering(act, from, bearing);
    case Phase::Stagger:
        if (act.opening > 0) { // Its poise is broken, or it was parried.
            BodyPose open = dazed;
            open.plates = 1;
            open.rightFist = kneeling.rightFist;
            open = bearing.exposed.value_or(open);
            return between(between(between(from, struck, burst(0, 0.14, act.seconds)), open,
                                   smooth(0.2, 0.5, act.seconds)),
                           rest, smooth(0.85, 1, act.share()));
        }
        return between(between(between(from, struck, burst(0, 0.16, act.share())), dazed,
                               smooth(0.22, 0.55, act.share())),
                       rest, smooth(0.7, 1, act.share()));
    case Phase::Reel:
        return reeling(act, from);
    case Phase::Stun: {
        BodyPose swaying = kneeling;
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

void breatheAndWalk(BodyPose& pose, const FightFrame& frame) {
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

BodyPose between(const BodyPose& from, const BodyPose& to, float share) {
    BodyPose pose;
    for (const auto part : {&BodyPose::pelvis, &BodyPose::torso, &BodyPose::head, &BodyPose::leftFist,
                            &BodyPose::rightFist, &BodyPose::leftFoot, &BodyPose::rightFoot})
        pose.*part = blend(from.*part, to.*part, share);
    for (const auto part : {&BodyPose::plates, &BodyPose::jaw, &BodyPose::rage})
        pose.*part = blend(from.*part, to.*part, share);
    pose.leftLeads = share < 0.5F ? from.leftLeads : to.leftLeads;
    // A foot that changes place steps there.
    for (const auto foot : {&BodyPose::leftFoot, &BodyPose::rightFoot})
        pose.*foot += up * (from.*foot - to.*foot).length() * share * (1 - share);
    return pose;
}

BodyPose bodyPoseAt(const FightFrame& frame, const Bearing& bearing) {
    if (frame.woken < 1)
        return waking(bearing, frame.woken);
    const BodyPose& rest = bearing.rest;
    BodyPose pose = rest;
    float spin = 0;
    for (const Act& act : recentActs(frame)) {
        pose = perform(act, pose, bearing);
        // A turn that its strike cuts short is finished afterwards.
        spin = act.phase == Phase::Strike ? spinOf(act)
                                          : std::min(std::ceil(spin), spin + float(act.seconds) * 3);
    }
    if (frame.onTitle)
        pose = between(rest, gathered,
                       (bearing.oneWeapon ? 0.3F : 1) * (0.45F + 0.3F * wave(toSeconds(frame.time) / 6)));
    const Wounds wounds(frame);
    pose.torso += Point(-10, 15 * wounds.side(), 6 * wounds.side()) * wounds.recoil();
    pose.head += Point(-10, 22 * wounds.side(), 0) * wounds.recoil();
    if (const double seconds = frame.since(Result::Victory); seconds >= 0) {
        BodyPose dying = roaring;
        dying.plates = 1;
        return between(pose, dying, burst(0, 0.5, seconds));
    }
    if (const double seconds = frame.since(Result::Defeat); seconds >= 0)
        pose = between(pose, rest, smooth(0.4, 1.8, seconds));
    breatheAndWalk(pose, frame);
    pose.spin = frame.world.over() ? 0 : spin;
    return pose;
}

} // namespace golem::art
