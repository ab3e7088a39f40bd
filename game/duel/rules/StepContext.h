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
        events.push_back(event);
    }
};

// BossPhases.cpp
void takeUpTuning(World& world, const Tuning& tuning);
[[gnu::noinline]] void changePhases(const StepContext& context);
void closeStrike(const StepContext& context);
void closeOpening(const StepContext& context);
/// Staggers the boss with its core open, for a parry or a broken poise.
void breakBoss(const StepContext& context);

// Choosing.cpp
/// Updates the boss's intent. True if its attack can begin now.
bool chooseAttack(const StepContext& context, bool onlyToReact);
/// Null if none is in range and wins its chance.
const FollowUp* chooseFollowUp(const StepContext& context);

// HeroActions.cpp
[[gnu::noinline]] void applyPresses(const StepContext& context, Input input);
[[gnu::noinline]] void landSwing(const StepContext& context, int placeInCombo);
/// False, with nothing spent, if the hero has too little.
bool spendStamina(const StepContext& context, double cost);

// Movement.cpp
Vec2 heldDirection(const World& world, Input input);
void moveFighters(const StepContext& context, Input input);
void keepInBounds(World& world);
/// All that a tick changes while both fighters stand still.
void easeTrails(World& world);
/// The point `radius` from `centre` and inside the arena that lies nearest to `heading` from it.
Vec2 spotInArena(Vec2 centre, Vec2 heading, double radius, double arenaRadius);
/// Units from `from` along `heading` to a circle of this radius round the arena's centre. 0 if it lies
/// behind.
double roomAhead(Vec2 from, Vec2 heading, double radius);

// BossMovement.cpp
/// Returns the units walked.
double moveBoss(const StepContext& context);
/// The ticks after this one on which the boss will advance, unless the hero stops it.
Span advanceToCome(const StepContext& context);

// Volleys.cpp
void warnOfFirstVolley(const StepContext& context);
[[gnu::noinline]] void trackHero(const World& world, Hazard& hazard);
void launchFirstVolley(const StepContext& context);
[[gnu::noinline]] void warnOfNextVolleys(const StepContext& context);

// LaidOutHits.cpp
void layOutHits(const StepContext& context);
[[gnu::noinline]] void carryHazard(const StepContext& context, Hazard& hazard);

// Judging.cpp
[[gnu::noinline]] void judgeHazards(const StepContext& context);
[[gnu::noinline]] void judgeContact(const StepContext& context);
/// Those that are tied to the boss, or not yet live.
void cancelBossHazards(const StepContext& context);

// RockSpots.cpp
void scatterRocks(World& world, Hazard& hazard, const Hazard* volleyBefore);

} // namespace golem::duel
