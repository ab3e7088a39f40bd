#include "app/duel/scene/fighters/AttackPoses.h"

#include "app/duel/scene/fighters/Stances.h"
#include "app/play/scene/hero/Limb.h"

namespace golem::art {
namespace {

using namespace stance;
using duel::Pose;

constexpr double downswingSeconds = 0.17;

/// How a body lands one blow.
struct Blow {
    BodyPose raised;
    BodyPose through; ///< Half way down.
    BodyPose landed;
    BodyPose after = landed; ///< Its follow-through.
    bool alternates = false; ///< The next is with the other hand.
    double seconds = downswingSeconds;
};

BodyPose mirrored(BodyPose pose) {
    const Point flip(-1, 1, 1);
    pose.leftFist = std::exchange(pose.rightFist, pose.leftFist * flip) * flip;
    pose.leftFoot = std::exchange(pose.rightFoot, pose.leftFoot * flip) * flip;
    pose.pelvis *= flip;
    pose.torso *= -flip;
    pose.head *= -flip;
    pose.leftLeads = !pose.leftLeads;
    return pose;
}

/// The same blow from the other side, with the same arm.
BodyPose backhanded(const BodyPose& forehand) {
    BodyPose pose = mirrored(forehand);
    pose.rightFist = pose.leftFist * Point(0.4F, 1, 1);
    pose.rightFist.setZ(std::max(pose.rightFist.z(), 2.2F));
    pose.leftFist = forehand.leftFist;
    pose.leftLeads = false;
    return pose;
}

/// From one pose to another by way of a third, gathering speed as a blow does.
BodyPose swing(const BodyPose& from, const BodyPose& through, const BodyPose& to, float share) {
    const float fallen = share * share;
    return fallen < 0.5F ? between(from, through, fallen * 2) : between(through, to, fallen * 2 - 1);
}

Blow straight(const BodyPose& raised, const BodyPose& landed, double seconds, bool alternates = false) {
    return {raised, between(raised, landed, 0.5F), landed, landed, alternates, seconds};
}

Blow blowOf(const duel::AttackTuning& attack, bool several) {
    switch (attack.pose) {
    case Pose::Swing: {
        const BodyPose& wound = attack.jumpable() ? coiledLow : coiled;
        return {wound, between(wound, scything, 0.5F), scything, followedThrough, true, 0.12};
    }
    case Pose::Pound: {
        Blow blow = straight(several ? fistsRaised : fistRaised, pounded, downswingSeconds, true);
        blow.through.rightFist += Point(0, 0.6F, 2.8F);
        return blow;
    }
    case Pose::Aim: {
        BodyPose recoiled = several ? aimingBoth : aiming;
        for (Point* part : {&recoiled.pelvis, &recoiled.leftFist, &recoiled.rightFist})
            *part -= Point(0, 0, 0.45F);
        recoiled.torso -= Point(7, 0, 0);
        Blow blow = straight(several ? aimingBoth : aiming, recoiled, 0.03);
        blow.after = blow.raised;
        return blow;
    }
    case Pose::Hurl:
        return straight(digging, flinging, 0.3);
    case Pose::Thrust:
        return straight(drawnBack, thrusting, 0.1, true);
    case Pose::Stomp:
        return straight(footRaised, stamped, 0.14, true);
    case Pose::Cast:
        return straight(conjuring, releasing, 0.14);
    case Pose::Spin:
        return straight(wrapped, outflung, 0.12);
    case Pose::Roar:
        return straight(inhaling, bellowing, 0.2);
    case Pose::Leap: {
        const double flight =
            attack.advance.leaps ? toSeconds(attack.advance.within(attack.strike).length()) : 0.45;
        return {crouching, soaring, smashed, smashed, false, flight};
    }
    case Pose::Overhead:
    case Pose::Run:
        break;
    }
    return {arched, falling, smashed, smashed, false, 1.5 * downswingSeconds};
}

/// Raises for the first blow. A slam's fists go out and up, and arch back only just before they fall.
BodyPose windingUp(const Act& act, const BodyPose& from, const Blow& blow, double secondsToRaise) {
    if (act.phase == Phase::Strike)
        return between(from, blow.raised, smooth(0, secondsToRaise, act.seconds));
    const double end = std::min(act.length + secondsToRaise, act.length);
    const float share = ramp(0, end, act.seconds);
    if (act.attack.pose != Pose::Overhead)
        return between(from, blow.raised,
                       act.attack.pose == Pose::Aim ? burst(0, std::min(end, 0.45), act.seconds)
                                                    : burst(0, 0.85, share));
    const BodyPose low = between(from, gathered, smooth(0, 0.25, share));
    const BodyPose high =
        between(between(low, spread, smooth(0.2, 0.62, share)), overhead, smooth(0.45, 0.95, share));
    return secondsToRaise > 0 ? high : between(high, blow.raised, smooth(0.8, 1, share));
}

/// A leap hangs in the air, and comes down at the very end.
BodyPose bringingDown(const Act& act, const Blow& blow, float share) {
    if (act.attack.pose != Pose::Leap)
        return swing(blow.raised, blow.through, blow.landed, share);
    return between(between(blow.raised, blow.through, burst(0, 0.35, share)), blow.landed,
                   smooth(0.78, 1, share));
}

BodyPose charging(const Act& act, const BodyPose& from) {
    if (act.phase == Phase::Strike)
        return between(from, ramming, burst(0, 0.2, act.seconds));
    BodyPose pose = pawing;
    pose.rightFoot += footfall(act.seconds * 2.4, 0.7F, 0.45F) * smooth(1, 0.8, act.share());
    pose.pelvis -= Point(0, 0.25F, 0.3F) * smooth(0.7, 1, act.share());
    return between(from, pose, burst(0, std::min(act.length, 0.5), act.seconds));
}

} // namespace

BodyPose attacking(const Act& act, const BodyPose& from, const Bearing& bearing) {
    if (act.attack.pose == Pose::Run)
        return charging(act, from);
    const std::vector<double> times = blowsOf(act.attack);
    const Blow blow = blowOf(act.attack, times.size() > 1);
    const double now = act.sinceStrike();
    const auto next = std::size_t(std::ranges::upper_bound(times, now) - times.begin());
    const auto sided = [&](const BodyPose& pose, std::size_t index) {
        if (!blow.alternates || index % 2 == 0)
            return pose;
        return bearing.oneWeapon ? backhanded(pose) : mirrored(pose);
    };
    if (next == 0) {
        const double lead = act.phase == Phase::Windup ? times[0] + act.length : longestFight;
        const double setsOff = times[0] - std::min(blow.seconds, 0.6 * lead);
        return now < setsOff ? windingUp(act, from, blow, setsOff)
                             : bringingDown(act, blow, ramp(setsOff, times[0], now));
    }

    const double since = now - times[next - 1];
    const BodyPose held = sided(between(blow.landed, blow.after, burst(0, 0.22, since)), next - 1);
    if (next == times.size()) {
        // It holds the pose for as long as something that is tied to it still hurts.
        Tick busy = 0;
        for (const duel::Hit& hit : act.attack.hits)
            busy = std::max(busy, hit.from == duel::Placement::Boss ? hit.end() : 0);
        return between(held, bearing.rest, smooth(0.45, 1.3, std::min(since, now - toSeconds(busy))));
    }
    const double interval = times[next] - times[next - 1];
    const double setsOff = interval - std::min(blow.seconds, 0.35 * interval);
    if (since < setsOff)
        return between(held, sided(blow.raised, next), smooth(0.22 * setsOff, 0.9 * setsOff, since));
    return sided(bringingDown(act, blow, ramp(setsOff, interval, since)), next);
}

float spinOf(const Act& act) {
    constexpr double turnSeconds = 0.38;
    if (act.attack.pose != Pose::Spin)
        return 0;
    const double live =
        toSeconds(act.attack.firstHit().from == duel::Placement::Boss ? act.attack.firstHit().active : 0);
    const double turnsEach = std::max(std::round(live / turnSeconds), 1.0);
    float turns = 0;
    for (const double blow : blowsOf(act.attack))
        turns += float(turnsEach) * ramp(blow, blow + turnsEach * turnSeconds, act.seconds);
    return turns;
}

} // namespace golem::art
