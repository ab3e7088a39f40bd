#pragma once

#include "game/sim/Health.h"
#include "game/sim/Input.h"
#include "game/sim/duel/World.h"

namespace golem::duel {

/// What the parts of one step share.
struct Turn {
    World& world;
    const Tuning& tuning;
    Events& events;
    const bool watched = true;
    Hero& hero = world.hero;
    Boss& boss = world.boss;
    const Tick now = world.tick;

    /// Adds an event, filling in the moment and the state of both fighters.
    void report(Event event) const {
        event.tick = now;
        event.phase = boss.phase;
        event.stage = std::int16_t(boss.stage);
        event.heroHealth = hero.health;
        event.bossHealth = boss.health;
        event.heroAt = hero.position;
        event.bossAt = boss.position;
        events.add(event);
    }
};

// BossPhases.cpp
void takeUpTuning(World& world, const Tuning& tuning);
void changePhases(const Turn& turn);
void closeStrike(const Turn& turn, const Hazard& lastVolley);
void closeOpening(const Turn& turn);

// HeroActions.cpp
void applyPresses(const Turn& turn, Input input);
void landSwing(const Turn& turn);

// Movement.cpp
Vec2 heldDirection(const World& world, Input input);
void moveFighters(const Turn& turn, Input input);
void keepInBounds(World& world);

// Attacks.cpp
void warnOfAttack(const Turn& turn);
void trackHero(const World& world, Hazard& hazard);
void launchAttack(const Turn& turn);
void warnOfNextVolleys(const Turn& turn);
void judgeHazards(const Turn& turn);

// RockSpots.cpp
void scatterRocks(World& world, Hazard& hazard, const Hazard* volleyBefore);

} // namespace golem::duel
