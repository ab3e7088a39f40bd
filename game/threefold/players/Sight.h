#pragma once

#include "game/threefold/rules/World.h"

#include <optional>

namespace golem::playtest {

/// What the screen shows of Threefold on one tick: all that its stand-in is given.
struct Sight {
    struct Foe {
        Vec2 position;
        int facing = 0;
        double bodyRadius = 0;
        double attackRadius = 0;
        std::optional<Tick> blow; ///< When the windup that it shows will end.
    };

    Sight(const threefold::World& world, const threefold::Tuning& tuning);

    Tick now = 0;
    Tick levelBegan = 0;
    Vec2 position;
    int facing = 0;
    threefold::HeroState state = threefold::HeroState::Idle;
    bool mistReady = false;
    double reach = 0;
    double mistDistance = 0;

    std::vector<Foe> foes;
    std::vector<Foe> spawners;
    std::vector<Vec2> pickups; ///< Those that the hero has a use for.
    int onward = 0; ///< The way to the nearest spawner, or else the exit, as the HUD's arrow points.
};

} // namespace golem::playtest
