#include "game/duel/rules/Step.h"

#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

void endFight(const StepContext& context, Result result) {
    context.world.result = result;
    context.report({.type = EventType::End, .result = result});
}

bool stillAims(const Hazard& hazard, Tick now) {
    return hazard.hit.tracks && now < hazard.flight.begin - hazard.hit.lockOn;
}

inline void playTick(const StepContext& context, Input input) {
    const bool swingLands =
        context.hero.swing.end == context.now; // Read first: a press may begin the next swing.
    // Most ticks hold nothing but movement, and the calls cost more than these tests.
    if (context.now >= context.boss.phaseSpan.end || context.now == context.boss.opening.end ||
        context.now == 0)
        changePhases(context);
    if (input.presses != 0 || context.hero.dodgeKept || context.hero.swingKept)
        applyPresses(context, input);
    moveFighters(context, input);
    // Volleys are listed in the order that they land, and only the newest can still be aiming.
    Hazards& hazards = context.world.hazards;
    if (!hazards.empty() && stillAims(*(hazards.end() - 1), context.now))
        trackHero(context.world, *(hazards.end() - 1));
    if (swingLands)
        landSwing(context);
    if (context.boss.phase == Phase::Strike && context.boss.attackValues.hits.size() > 1)
        warnOfNextVolleys(context);
    if (!hazards.empty() && context.now >= hazards[0].impactTick() && context.boss.health > 0)
        judgeHazards(context);

    if (context.boss.health <= 0)
        endFight(context, Result::Victory);
    else if (context.hero.health <= 0)
        endFight(context, Result::Defeat);
}

inline void take(const StepContext& context, Input input) {
    context.events.clear();
    if (context.world.over())
        return;
    if (context.now >= context.world.timeLimit)
        endFight(context, Result::Timeout);
    else
        playTick(context, input);
    ++context.world.tick;
}

} // namespace

World newWorld(const Tuning& tuning, std::uint64_t seed, Tick timeLimit) {
    World world;
    world.timeLimit = timeLimit;
    world.patternRandom = Random(seed, Random::Stream::Pattern);
    world.hazardRandom = Random(seed, Random::Stream::Hazards);
    world.arenaRadius = tuning.arenaRadius;
    world.hero.values = tuning.hero;
    world.hero.health = tuning.hero.health;
    world.hero.position = {0, tuning.hero.startDistance};
    world.boss.values = tuning.boss;
    world.boss.health = healthAfter(tuning.boss.health * tuning.boss.startHealth, 0);
    keepInBounds(world);
    world.motion.heroTrail = world.hero.position;
    restartStage(world, tuning);
    return world;
}

void step(World& world, const Tuning& tuning, Input input, Events& events) {
    take({world, tuning, events}, input);
}

void stepUnwatched(World& world, const Tuning& tuning, Input input, Events& events) {
    take({.world = world, .tuning = tuning, .events = events, .watched = false}, input);
}

void restartStage(World& world, const Tuning& tuning, int slot) {
    Boss& boss = world.boss;
    world.hazards.clear();
    world.motion.lastSpent = {};
    boss.stage = stageAt(tuning, boss.healthShare());
    boss.phase = Phase::Transition;
    boss.phaseSpan = {world.tick, world.tick};
    boss.opening = {};
    boss.attack = noAttack;
    boss.firstSlot = slot;
}

} // namespace golem::duel
