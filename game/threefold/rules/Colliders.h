#pragma once

#include "game/core/Shape.h"
#include "game/threefold/rules/World.h"

#include <optional>

namespace golem::threefold {

/// How long an enemy's hit shape stays out. It is judged once, as it appears.
constexpr Tick blowTicks = toTicks(0.15);

/// Bits, so that a mask can hold several.
enum Layer : std::uint8_t { HeroBody = 1, EnemyBody = 2, SpawnerBody = 4, HeroBlow = 8, EnemyBlow = 16 };

/// A hit or hurt shape. Every one is a disc.
struct Collider {
    Shape shape;
    Layer layer = HeroBody; ///< What I am.
    std::uint8_t mask = 0;  ///< What I look for.

    /// Whether this looks for what `other` is, and touches it.
    bool finds(const Collider& other) const {
        return (mask & other.layer) != 0 &&
               within(shape.origin, other.shape.origin, shape.outer + other.shape.outer);
    }
};

// Mist, the dying and the destroyed have none.
std::optional<Collider> hurtShape(const Hero& hero, const Tuning& tuning);
std::optional<Collider> hurtShape(const Enemy& enemy, const Tuning& tuning);
std::optional<Collider> hurtShape(const Spawner& spawner, const Tuning& tuning);

// They exist only while attacking. `tick` is the one that is being played, or was played last.
std::optional<Collider> hitShape(const Hero& hero, const Tuning& tuning, Tick tick);
/// It touches the hero's hurt shape when their centres are within the attack radius.
std::optional<Collider> hitShape(const Enemy& enemy, const Tuning& tuning, Tick tick);

} // namespace golem::threefold
