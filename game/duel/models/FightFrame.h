#pragma once

#include "game/duel/rules/World.h"
#include "game/fight/models/Instant.h"

namespace golem {

/// An instant of a duel.
struct FightFrame : Instant {
    explicit FightFrame(const FightRunner& runner);

    /// Whether the boss can be hurt.
    bool open() const { return !world.over() && world.boss.opening.covers(world.tick - 1); }

    const duel::World& world;
    const duel::World& previous;
    Vec2 heroAt;
    Vec2 bossAt;
};

} // namespace golem
