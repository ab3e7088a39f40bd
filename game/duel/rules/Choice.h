#pragma once

#include "game/duel/rules/Attack.h"

#include <span>

/// How a stage without a pattern chooses its attacks. The rules draw from these chances, and the studio shows
/// them.
namespace golem::duel {

constexpr int maxChoices = 32;

enum class Order : std::uint8_t { Pattern, Weighted, First };
enum class Side : std::uint8_t { Any, Front, Flank, Behind };
enum class Trigger : std::uint8_t { Always, HeroHeals, Struck };

/// Of distances from the boss's centre, in units.
struct Range {
    double least = 0;
    double most = unlimited;

    /// 0 inside it.
    double gapTo(double distance) const { return std::max({least - distance, distance - most, 0.0}); }
    bool holds(double distance) const { return gapTo(distance) <= distanceTolerance; }
    bool operator==(const Range&) const = default;
};

/// One row of a stage's choices.
struct Choice {
    int attack = noAttack;
    double weight = 1;
    Range range;
    bool approach = false;
    Side side = Side::Any;
    Trigger when = Trigger::Always;
    Tick cooldown = 0;
    Tick readyAfter = 0;

    /// Whether the hero's place suits it.
    bool suits(double distance, Side heroSide) const {
        return weight > 0 && (approach || range.holds(distance)) && (side == Side::Any || side == heroSide);
    }
    bool operator==(const Choice&) const = default;
};

/// Where `toHero` lies from `facing`. Both are directions.
inline Side sideOf(Vec2 facing, Vec2 toHero) {
    constexpr double cosine = 0.5 - distanceTolerance; // Of 60 degrees.
    const double ahead = dot(facing, toHero);
    return ahead >= cosine ? Side::Front : ahead < -0.5 - distanceTolerance ? Side::Behind : Side::Flank;
}

/// The chance of each row, among those that `fits`. All are 0 if none does.
template <typename Fits>
std::array<double, maxChoices> chancesOf(Order order, std::span<const Choice> rows, Fits fits) {
    std::array<double, maxChoices> chances{};
    double total = 0;
    for (std::size_t row = 0; row < rows.size() && (order == Order::Weighted || total == 0); ++row)
        if (fits(rows[row]))
            total += chances[row] = rows[row].weight;
    for (std::size_t row = 0; row < rows.size() && total > 0; ++row)
        chances[row] /= total;
    return chances;
}

} // namespace golem::duel
