#include "app/duel/scene/fighters/ClipMotion.h"

#include <cmath>

namespace golem::art {
namespace {

constexpr double crossfadeSeconds = 0.2;
constexpr double flinchSeconds = 0.45;
constexpr double strideInHeights = 0.5; // The floor that one cycle of a walk covers.

bool isAttacking(Phase phase) {
    return phase == Phase::Windup || phase == Phase::Strike;
}

bool isReeling(Phase phase) {
    return phase == Phase::Stagger || phase == Phase::Reel || phase == Phase::Stun;
}

/// Which part of an attack's clip the phase plays, if any.
std::optional<std::size_t> partOf(Phase phase) {
    static_assert(int(Phase::Windup) == 0 && int(Phase::Strike) == 1 && int(Phase::Recover) == 2);
    return phase <= Phase::Recover ? std::optional(std::size_t(phase)) : std::nullopt;
}

class ClipPlayer {
public:
    ClipPlayer(const FightFrame& frame, const ClipPlan& plan, const Character& character)
        : m_frame(frame), m_plan(plan), m_character(character) {}

    double lengthOf(int clip) const { return m_character.clips[clip].seconds; }

    /// `cycles` of a clip that loops.
    ClipSample looped(int clip, double cycles) const {
        return {clip, (cycles - std::floor(cycles)) * lengthOf(clip)};
    }

    ClipSample idling() const {
        const int clip = m_plan.of(Role::Idle);
        if (clip < 0) // A walk's first frame is more at ease than most rest poses.
            return {m_plan.of(Role::Walk), 0};
        return looped(clip, toSeconds(m_frame.time) / std::max(lengthOf(clip), 0.01));
    }

    ClipSample acting(const Act& act) const {
        if (const auto part = partOf(act.phase))
            if (const AttackClip played = m_plan.of(act.attackName); played.clip >= 0)
                return {played.clip,
                        played.secondsAt(*part, ramp(0, std::max(act.length, act.opening), act.seconds))};
        const int clip = m_plan.of(Role::Stagger) >= 0 ? m_plan.of(Role::Stagger) : m_plan.of(Role::Hurt);
        if (!isReeling(act.phase) || clip < 0)
            return idling();
        // A short flinch is not slowed to a crawl: it is played to its middle, and held there.
        const double half = std::min(lengthOf(clip), act.length / 2);
        const double share =
            (ramp(0, half, act.seconds) * 0.8 + ramp(act.length - half, act.length, act.seconds) * 1.2) / 2;
        return {clip, lengthOf(clip) * (act.phase == Phase::Reel ? 0.4 * act.share() : share)};
    }

private:
    const FightFrame& m_frame;
    const ClipPlan& m_plan;
    const Character& m_character;
};

Sway mixed(const Sway& from, const Sway& to, float share) {
    return {blend(from.degrees, to.degrees, share), blend(from.shift, to.shift, share),
            blend(from.squash, to.squash, share)};
}

/// It rears back through a windup and throws itself forward in the strike, turning if the blow is a swing.
Sway swayOf(const Act& act, const Sway& from, const ClipPlan& plan) {
    if (act.phase == Phase::Stun ||
        (isReeling(act.phase) && plan.of(Role::Stagger) < 0 && plan.of(Role::Hurt) < 0)) {
        const Sway slumped{{9, 0, 4 * wave(act.seconds * 0.7)}, {}, 0.1F};
        return mixed(from, slumped, burst(0, 0.25, act.seconds));
    }
    if (act.phase == Phase::Transition)
        return mixed(from, {{-14, 5 * wave(act.share() * 3), 0}, {}, -0.08F},
                     swell(0.1, 0.45, 1, act.share()));
    if (!isAttacking(act.phase) || plan.of(act.attackName).clip >= 0)
        return mixed(from, {}, smooth(0, partOf(act.phase) ? std::max(act.length, 0.3) : 0.4, act.seconds));
    const float turn = act.attack.pose == duel::Pose::Swing || act.attack.pose == duel::Pose::Spin ? 55 : 0;
    const Sway reared{{-22, -turn, 0}, {0, 0.06F, -0.06F}, -0.07F};
    if (act.phase == Phase::Windup)
        return mixed(from, reared, smooth(0, 0.9, act.share()));
    Sway sway = from;
    double last = -1;
    for (const double blow : blowsOf(act.attack)) {
        const double landing = std::max(blow, 0.12);
        if (last >= 0)
            sway = mixed(sway, reared, smooth(last, std::max(landing - 0.12, last), act.seconds));
        sway =
            mixed(sway, {{13, turn, 0}, {0, 0, 0.08F}, 0.14F}, smooth(landing - 0.12, landing, act.seconds));
        last = landing;
    }
    return sway;
}

} // namespace

std::vector<ClipSample> clipsAt(const FightFrame& frame, const ClipPlan& plan, const Character& character,
                                float height) {
    const ClipPlayer player(frame, plan, character);
    std::vector<ClipSample> samples;
    const auto lay = [&](ClipSample sample, float weight) {
        if (weight >= 1 && !sample.legsOnly)
            samples.clear();
        sample.weight = weight;
        if (weight > 0)
            samples.push_back(sample);
    };
    const std::vector<Act> acts = recentActs(frame);
    for (const Act& act : acts) {
        // The parts of one clip run on from each other. A fade is over before a short windup is.
        const bool runsOn =
            &act == &acts.front() || act.phase == Phase::Strike || act.phase == Phase::Recover;
        const double fade =
            act.phase == Phase::Windup ? std::min(crossfadeSeconds, act.length) : crossfadeSeconds;
        lay(player.acting(act), runsOn ? 1 : smooth(0, fade, act.seconds));
    }
    if (const int walk = plan.of(Role::Walk); walk >= 0 && !frame.world.over()) {
        const double stride =
            std::lerp(frame.previous.motion.bossStride, frame.world.motion.bossStride, frame.fraction);
        ClipSample walking = player.looped(walk, stride / (strideInHeights * height));
        walking.legsOnly = plan.of(acts.back().attackName).clip >= 0;
        lay(walking, smooth(0, 0.9, frame.world.motion.bossSpeed));
    }
    if (const int hurt = plan.of(Role::Hurt); hurt >= 0 && !isAttacking(acts.back().phase)) {
        const double age = Wounds(frame).age;
        lay({hurt, player.lengthOf(hurt) * ramp(-0.08, flinchSeconds, age)},
            0.85F * swell(-0.03, 0.04, flinchSeconds, age));
    }
    lay(player.idling(), frame.onTitle ? 1 : smooth(0.2, 1, frame.since(Result::Defeat)));
    if (const double dead = frame.since(Result::Victory); dead >= 0 && plan.of(Role::Death) >= 0)
        lay({.clip = plan.of(Role::Death), .seconds = dead, .staysPut = false},
            smooth(0, crossfadeSeconds, dead));
    else if (dead >= 0)
        lay({player.idling().clip, 0}, smooth(0, crossfadeSeconds, dead));
    return samples;
}

Sway swayAt(const FightFrame& frame, const ClipPlan& plan) {
    Sway sway;
    for (const Act& act : recentActs(frame))
        sway = swayOf(act, sway, plan);
    if (frame.world.over())
        sway = mixed(sway, {}, smooth(0, 0.6, frame.age(frame.world.tick - 1)));
    if (plan.of(Role::Idle) < 0 && frame.since(Result::Victory) < 0)
        sway.squash += 0.012F * wave(toSeconds(frame.time) * 0.35);
    if (plan.of(Role::Walk) < 0 && !frame.world.over())
        sway.degrees += Point(0, 0, 4 * wave(frame.world.motion.bossStride / 2.5)) *
                        smooth(0, 0.9, frame.world.motion.bossSpeed);
    const Wounds wounds(frame);
    sway.degrees += Point(-5, 10 * wounds.side(), 3 * wounds.side()) * wounds.recoil();
    if (const float fallen = ramp(0.3, 0.95, frame.since(Result::Victory)); plan.of(Role::Death) < 0)
        sway = mixed(sway, {{0, 0, 88}, {0.4F, 0.16F, 0}}, fallen * fallen);
    return sway;
}

} // namespace golem::art
