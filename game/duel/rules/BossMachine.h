#pragma once

#include "game/duel/rules/Tuning.h"

#include <optional>

/// The boss's state machine. The rules run it, the Plan walks it, and the States view draws it.
namespace golem::duel {

/// All that decides which phase comes next.
struct Circumstances {
    bool thresholdPassed = false; ///< A new stage is due, and will be announced.
    bool attacksLeft = false;     ///< In this loop.
    bool loopEndsInStun = false;
    bool stunBegun = false; ///< In this loop.
    bool followsUp = false;
};

struct PhaseChange {
    Phase to = Phase::Windup;
    bool beginsLoop = false; ///< The windup is the first of a new loop.
};

/// When a phase's time is up.
constexpr PhaseChange changeAfter(Phase phase, Circumstances now) {
    constexpr PhaseChange newLoop{Phase::Windup, true};
    constexpr PhaseChange newStage{Phase::Transition};
    switch (phase) {
    case Phase::Windup:
        return {Phase::Strike};
    case Phase::Strike:
        return {now.followsUp ? Phase::Windup : Phase::Recover};
    case Phase::Recover:
    case Phase::Stagger:
        if (now.thresholdPassed)
            return newStage;
        return now.stunBegun ? newLoop : PhaseChange{Phase::Gap};
    case Phase::Gap:
        if (now.attacksLeft)
            return {Phase::Windup};
        return now.loopEndsInStun ? PhaseChange{Phase::Reel} : newLoop;
    case Phase::Reel:
        return {Phase::Stun};
    case Phase::Stun:
        return now.thresholdPassed ? newStage : newLoop;
    case Phase::Transition:
        break;
    }
    return newLoop;
}

constexpr bool stageMayChangeAfter(Phase phase) {
    return changeAfter(phase, {.thresholdPassed = true}).to == Phase::Transition;
}

/// When the hero has used up the opening of `phase`. With none, that phase's time is up at once.
constexpr std::optional<Phase> phaseAfterUsedOpening(Phase phase, Offence offence) {
    return phase == Phase::Stun && offence == Offence::Combo ? std::optional<Phase>() : Phase::Stagger;
}

/// Whether a parry or a broken poise staggers it. `broken`: its present stagger is from one already.
constexpr bool canBeBroken(Phase phase, bool broken) {
    return !broken && phase != Phase::Reel && phase != Phase::Stun && phase != Phase::Transition;
}

/// As the phase begins. An opening may stretch a recovery later, and jitter a gap. `attack` matters only to
/// its own phases.
Tick phaseTicks(const Tuning& tuning, Phase phase, int attack, int stage, double healthShare);

} // namespace golem::duel
