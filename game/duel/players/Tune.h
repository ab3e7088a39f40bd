#pragma once

#include "game/duel/players/Batch.h"
#include "game/duel/players/Change.h"

namespace golem::playtest {

/// How near the confirmed win rate must come to the goal's.
constexpr double winRateTolerance = 0.05;

struct Goal {
    Batch batch; ///< Who plays, for how many attempts, and how many fights confirm the result.
    double winRate = 0.5;
    Names paths; ///< The fields that may change.
};

struct Tuned {
    bool reached = false;
    Changes changes;            ///< If it was not reached, the nearest that was found. All hold numbers.
    Rate before;                ///< Wins with the preset as it was.
    Rate after;                 ///< Wins with the changes, on seeds that the search never used.
    bool heldByAnError = false; ///< Going further with some field would have added an error.
};

/// Finds a small change that adds no error finding. Throws BadInput if a path cannot be varied.
Tuned tune(const Preset& preset, const Goal& goal, const Work& work = {});

} // namespace golem::playtest
