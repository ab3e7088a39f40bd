#pragma once

#include "game/fight/models/Instant.h"
#include "game/threefold/rules/World.h"

namespace golem {

/// An instant of Threefold.
struct ThreefoldFrame : Instant {
    explicit ThreefoldFrame(const FightRunner& runner);

    /// The enemy as it was a tick ago, or as it is if it is new.
    const threefold::Enemy& earlier(const threefold::Enemy& enemy) const;
    /// The nearest spawner that stands, or else the exit.
    Vec2 goal() const;

    const threefold::World& world;
    const threefold::World& previous;
    const threefold::Tuning& tuning;
    const threefold::LevelTuning& level;
    Vec2 heroAt;
};

} // namespace golem
