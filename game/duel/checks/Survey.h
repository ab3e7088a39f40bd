#pragma once

#include "game/core/TickBudget.h"
#include "game/duel/rules/Tuning.h"

#include <optional>

namespace golem::playtest {

/// What the perfect player meets, with the true shapes shown, in a few fights that between them reach every
/// stage.
struct Survey {
    struct Attack {
        int uses = 0;
        int hits = 0; ///< Uses that hit.
        Tick firstHit = 0;
        int volleys = 0;
        int hiddenVolleys = 0;
    };

    std::vector<Attack> attacks;

    bool complete = true; ///< False if the budget ran out. What was found until then stands.

    // Of one whole fight.
    Result result = Result::Undecided;
    Tick length = 0;
    double damageDealt = 0;
    /// How many attacks each stage showed before it ended. Empty if it was not played from end to end.
    std::vector<std::optional<int>> attacksInStage;

    bool unhurt() const;
};

/// Whether no hit of it hurts or stuns.
inline bool isHarmless(const duel::AttackTuning& attack) {
    return std::ranges::all_of(attack.hits,
                               [](const duel::Hit& hit) { return hit.damage == 0 && hit.stun == 0; });
}

/// By this time the perfect player should have won.
constexpr Tick longestGoodFight = toTicks(180);

Survey survey(const duel::Tuning& tuning, std::uint64_t seed, TickBudget& budget);

} // namespace golem::playtest
