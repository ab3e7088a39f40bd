#pragma once

#include "game/duel/players/Batch.h"
#include "game/duel/players/Change.h"

namespace golem::playtest {

struct Goal {
    Batch batch; ///< Who plays, for how many attempts, and how many fights confirm the result.
    double winRate = 0.5;
    Names paths; ///< The fields that may change.
};

struct Tuned {
    bool reached = false; ///< The interval of `after` covers the goal.
    Changes changes;      ///< If it was not reached, the nearest that was found. All hold numbers.
    // Wins, on seeds that the search never used.
    Rate before;
    std::vector<Rate> steps; ///< With each change and those before it, so that it shows what each bought.
    Rate after;
    Names useless;              ///< The fields that made no difference beyond noise, and were left alone.
    bool heldByAnError = false; ///< Going further with some field would have added an error.
    bool steppedOver = false;   ///< Values on both sides of the goal were found, but none on it.

    /// The share of wins that this change added.
    double bought(std::size_t change) const {
        return steps[change].share() - (change == 0 ? before : steps[change - 1]).share();
    }
};

/// Finds a small, round change that adds no error finding. Throws BadInput if a path cannot be varied.
Tuned tune(const Preset& preset, const Goal& goal, const Work& work = {});

} // namespace golem::playtest
