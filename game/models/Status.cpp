#include "game/models/Status.h"

namespace golem {
namespace {

using duel::AttackKind;

constexpr double hitSeconds = 1.5;
constexpr double refusalSeconds = 0.7;
constexpr double crackedShare = 0.45; // Of the stagger.

QString answerTo(const duel::AttackTuning& attack) {
    const bool several = attack.repeats > 1;
    switch (attack.kind) {
    case AttackKind::Slam:
        break;
    case AttackKind::Wave:
        return several ? "JUMP EACH WAVE" : "JUMP THE WAVE";
    case AttackKind::Beam:
        return several ? "STEP OFF EACH LINE" : "STEP OFF THE LINE";
    case AttackKind::Rocks:
        return "STEP BETWEEN THE ROCKS";
    case AttackKind::Sweep:
        if (attack.jumpable())
            return several ? "JUMP EACH SWEEP" : "JUMP THE SWEEP";
        return attack.rollAvoids ? "ROLL THROUGH THE SWEEP" : "GET OUT OF THE ARC";
    case AttackKind::Charge:
        return "GET OUT OF THE LANE";
    }
    return {};
}

QString titleOf(const duel::AttackTuning& attack) {
    const QString count = attack.repeats == 1 ? "" : QString(" ×%1").arg(attack.repeats);
    switch (attack.kind) {
    case AttackKind::Slam:
        break;
    case AttackKind::Wave:
        return (attack.repeats == 2 ? "DOUBLE SLAM" : "GROUND SLAM" + count);
    case AttackKind::Beam:
        return (attack.repeats == 2 ? "TWIN BEAM" : "BEAM" + count);
    case AttackKind::Rocks:
        return "FALLING ROCKS" + count;
    case AttackKind::Sweep:
        return (attack.jumpable() ? "LOW SWEEP" : "SWEEP") + count;
    case AttackKind::Charge:
        return "CHARGE";
    }
    return {};
}

QString attackStatus(const FightFrame& frame, const TimesSeen& timesSeen) {
    const duel::Boss& boss = frame.world.boss;
    if (boss.attackValues.kind == AttackKind::Slam)
        return boss.phase != Phase::Windup    ? "SHOCKWAVE"
               : boss.attackValues.rollAvoids ? "RED TELEGRAPH — DODGE"
                                              : "RED TELEGRAPH — GET CLEAR";
    const bool firstSight = boss.usesByAttack[boss.attack] == 1 &&
                            (!timesSeen || timesSeen(frame.fight.tuning().attackNames[boss.attack]) == 0);
    return firstSight ? answerTo(boss.attackValues) : titleOf(boss.attackValues);
}

QString phaseStatus(const FightFrame& frame, const TimesSeen& timesSeen) {
    const duel::Boss& boss = frame.world.boss;
    if (frame.open())
        return frame.world.hero.values.offence == duel::Offence::Combo ? "CORE EXPOSED — STRIKE"
                                                                       : "CORE EXPOSED — COUNTER";
    switch (boss.phase) {
    case Phase::Windup:
    case Phase::Strike:
        return attackStatus(frame, timesSeen);
    case Phase::Stagger:
        return frame.progress(boss.phaseSpan) < crackedShare ? "CORE CRACKED" : "STAGGERED";
    case Phase::Reel:
        return "THE GOLEM REELS";
    case Phase::Transition:
        return QString("PHASE %1").arg(boss.stage + 1);
    case Phase::Recover:
    case Phase::Gap:
    case Phase::Stun:
        break;
    }
    return "THE GOLEM RECOVERS";
}

/// What the player's latest slip earned them, unless the boss has moved on since.
QString feedback(const FightFrame& frame) {
    const std::span<const Event> events = frame.recent(hitSeconds);
    for (auto event = events.rbegin(); event != events.rend(); ++event) {
        const bool fresh = frame.age(event->tick) < refusalSeconds;
        if (event->type == EventType::Phase || event->type == EventType::Opening)
            break;
        if (event->type == EventType::Hit)
            return "HIT — KEEP MOVING";
        if (fresh && event->type == EventType::CounterRefused && event->refusal == Refusal::NotReady)
            return "FINISH YOUR ROLL";
        if (fresh && (event->type == EventType::CounterRefused || event->type == EventType::SwordGlance))
            return event->refusal == Refusal::TooFar ? "TOO FAR — GET CLOSER" : "WAIT FOR THE OPENING";
    }
    return {};
}

} // namespace

QString statusOf(const FightFrame& frame, const TimesSeen& timesSeen) {
    if (!frame.begun || frame.world.over())
        return {};
    const QString slip = feedback(frame);
    return slip.isEmpty() || frame.world.boss.phase == Phase::Transition ? phaseStatus(frame, timesSeen)
                                                                         : slip;
}

} // namespace golem
