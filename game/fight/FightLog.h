#pragma once

#include "game/core/Input.h"
#include "game/core/Ticks.h"
#include "game/preset/Preset.h"

namespace golem {

/// The preset that the rules are given from `tick` on.
struct Revision {
    Tick tick = 0;
    Preset preset;

    bool operator==(const Revision&) const = default;
};

/// Where a fight begins, in place of the preset's own start. Its rule set's startFields() name the values.
struct StartPoint {
    std::map<std::string, double> values;

    double valueOr(const std::string& name, double otherwise) const {
        const auto found = values.find(name);
        return found == values.end() ? otherwise : found->second;
    }
    bool operator==(const StartPoint&) const = default;
};

/// The studio's invincible hero was switched before `tick` was played.
struct InvincibilityChange {
    Tick tick = 0;
    bool on = false;

    bool operator==(const InvincibilityChange&) const = default;
};

/// Everything that decides a fight. Nothing else changes its World.
struct FightLog {
    std::uint64_t seed = 1;
    Tick timeLimit = longestFight;
    std::optional<StartPoint> start;
    std::vector<Revision> revisions; ///< By rising tick; the first is on tick 0. All of one rule set.
    std::vector<InvincibilityChange> invincibility; ///< By rising tick.
    std::vector<Input> inputs;                      ///< One for each tick played.

    static FightLog of(Preset preset, std::uint64_t seed = 1, Tick timeLimit = longestFight) {
        return {.seed = seed, .timeLimit = timeLimit, .revisions = {{0, std::move(preset)}}};
    }

    bool operator==(const FightLog&) const = default;
};

} // namespace golem
