#pragma once

#include "game/core/Ticks.h"

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace golem::playtest {

/// One fight of a batch. Both count from 0.
struct FightId {
    int player = 0;
    int attempt = 0;

    auto operator<=>(const FightId&) const = default;
};

/// A fight that shows a result, and the tick on which it does.
struct Example {
    FightId fight;
    Tick tick = 0;

    auto operator<=>(const Example&) const = default;
};

struct Interval {
    double low = 0;
    double high = 1;

    bool operator==(const Interval&) const = default;
};

/// How often something came about.
struct Rate {
    std::int64_t count = 0;
    std::int64_t outOf = 0;
    std::optional<Example> example; ///< The first time that it did.

    /// 0 if it had no chance to.
    double share() const { return outOf > 0 ? double(count) / double(outOf) : 0; }
    /// Wilson's 95% interval. It covers the sampling of fights, not the model's own error.
    Interval interval() const;
    bool operator==(const Rate&) const = default;
};

struct AttackResult {
    std::string name;
    Rate hits; ///< Uses that hit, out of those met.
    /// By how often that player had met it before, across attempts. It ends where under a tenth of the
    /// players got so far, and at 100.
    std::vector<Rate> hitsBySeen;
    Rate deaths; ///< Out of all deaths, in every attempt.
    /// `perfect` avoids it, but the model of a person has no good answer. Its figures say little of the boss.
    bool beyondModel = false;

    bool operator==(const AttackResult&) const = default;
};

/// All of these counts together.
Rate pooled(std::span<const Rate> rates);

struct AttemptResult {
    Rate wins;
    Rate defeats;
    Rate timeouts;
    Rate hits;           ///< Uses of any attack that hit, out of those met.
    double progress = 0; ///< The mean share of the boss's health that was taken.
    /// The mean of that less the share of the hero's that was lost, and its standard error. It still tells
    /// two presets apart when both are always won, or always lost.
    double lead = 0;
    double leadError = 0;

    bool operator==(const AttemptResult&) const = default;
};

struct BatchResult {
    std::vector<AttackResult> attacks; ///< In the preset's order.
    Rate contactDeaths;                ///< From touching the boss, out of all deaths.
    std::vector<AttemptResult> attempts;
    // The lengths of the last attempt's fights.
    double medianSeconds = 0;
    Interval usualSeconds;  ///< From the 10th to the 90th percentile.
    std::int64_t ticks = 0; ///< Simulated in all.

    /// Of the last attempt.
    const Rate& wins() const { return attempts.back().wins; }
    /// The attacks, and after them "contact" if any stand-in died of that.
    std::vector<AttackResult> causesOfDeath() const;
    bool operator==(const BatchResult&) const = default;
};

} // namespace golem::playtest
