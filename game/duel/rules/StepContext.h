#pragma once

#include "game/core/Health.h"
#include "game/core/Input.h"
#include "game/duel/rules/World.h"

namespace golem::duel {

/// What the parts of one step share.
struct StepContext {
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
        event.otherHealth = boss.health;
        event.heroAt = hero.position;
        event.otherAt = boss.position;
        events.add(event);
    }
};

// BossPhases.cpp
void takeUpTuning(World& world, const Tuning& tuning);
void changePhases(const StepContext& context);
void closeStrike(const StepContext& context, const Hazard& lastVolley);
void closeOpening(const StepContext& context);

// HeroActions.cpp
void applyPresses(const StepContext& context, Input input);
void landSwing(const StepContext& context);

// Movement.cpp
Vec2 heldDirection(const World& world, Input input);
void moveFighters(const StepContext& context, Input input);
void keepInBounds(World& world);

// Attacks.cpp
void warnOfAttack(const StepContext& context);
void trackHero(const World& world, Hazard& hazard);
void launchAttack(const StepContext& context);
void warnOfNextVolleys(const StepContext& context);
void judgeHazards(const StepContext& context);

// RockSpots.cpp
void scatterRocks(World& world, Hazard& hazard, const Hazard* volleyBefore);

} // namespace golem::duel
