#pragma once

#include "game/duel/rules/Tuning.h"

namespace golem {

/// A stretch of distances over which a stage's choice does not change.
struct ChoiceBand {
    duel::Range range;
    std::array<double, duel::maxChoices> chances{}; ///< By row. All are 0 where nothing fits.

    bool nothingFits() const { return std::ranges::count(chances, 0.0) == duel::maxChoices; }
};

struct ChoiceCircumstances {
    duel::Side side = duel::Side::Front;
    bool coolingDown = false; ///< Leaves out the rows that have a cooldown, or are not ready at first.
};

/// From the boss's body to the far side of the arena, among the rows that are no reactions.
std::vector<ChoiceBand> choiceBands(const duel::Tuning& tuning, int stage,
                                    ChoiceCircumstances circumstances = {});

} // namespace golem
