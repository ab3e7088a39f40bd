#include "game/duel/rules/Step.h"

#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

void endFight(const StepContext& context, Result result) {
    context.world.result = result;
    context.report({.type = EventType::End, .result = result});
}

/// True if any is due to be judged.
inline bool moveHazards(const StepContext& context) {
    Hazards& hazards = context.world.hazards;
    bool due = false;
    for (Hazard& hazard : hazards) {
        if (hazard.laidOut()) {
            carryHazard(context, hazard);
            due = due || std::ssize(hazards) > maxLiveHazards;
        } else if (hazard.stillAims(context.now) && &hazard == &hazards.back()) {
            trackHero(context.world, hazard);
        }
        due = due || context.now >= hazard.impactTick();
    }
    return due;
}

inline void playTick(const StepContext& context, Input input) {
    const Hero& hero = context.hero;
    const Boss& boss = context.boss;
    // Read first: a press may begin the next swing.
    const int swingThatLands = hero.swing.end == context.now ? hero.swingsInCombo : 0;
    // Most ticks hold nothing but movement, and the calls cost more than these tests.
    if (context.now >= boss.phaseSpan.end || context.now == boss.opening.end || context.now == 0 ||
        (boss.chooses && boss.phase == Phase::Gap))
        changePhases(context);
    if (input.presses != 0 || hero.dodgeKept || hero.swingKept || hero.guardHeld ||
        hero.healing.end == context.now)
        applyPresses(context, input);
    moveFighters(context, input);
    const bool hazardsDue = moveHazards(context);
    if (swingThatLands > 0)
        landSwing(context, swingThatLands - 1);
    if (boss.phase == Phase::Strike && boss.attackValues.hits.size() > 1)
        warnOfNextVolleys(context);
    if ((hazardsDue || swingThatLands > 0 || context.now == boss.strikeEnd) && boss.health > 0)
        judgeHazards(context);
    if (boss.values.contactDamage > 0 && boss.health > 0)
        judgeContact(context);

    if (context.boss.health <= 0)
        endFight(context, Result::Victory);
    else if (context.hero.health <= 0)
        endFight(context, Result::Defeat);
}

/// All that a usual tick does is inlined here. The rest is marked noinline.
[[gnu::noinline, gnu::flatten]] void take(World& world, const Tuning& tuning, Input input, Events& events,
                                          bool watched) {
    const StepContext context{world, tuning, events, watched};
    context.events.clear();
    if (context.world.over())
        return;
    if (context.now >= context.world.timeLimit)
        endFight(context, Result::Timeout);
    else
        playTick(context, input);
    ++context.world.tick;
}

/// The next tick on which anything can come of a volley, for a hero who stands here.
Tick nextDue(const Hazard& hazard, Vec2 hero, Tick now) {
    if (hazard.laidOut() || hazard.stillAims(now))
        return now;
    if (now <= hazard.impactTick())
        return now <= hazard.flight.begin ? hazard.flight.begin : hazard.impactTick();
    const Travel travel = hazard.hit.travel;
    const bool passed = travel == Travel::Outward &&
                        distance(hero, hazard.origin) + 1e-6 < hazard.shape(now, hazard.hitScale).inner;
    const bool misses = travel == Travel::None && !hazard.covers(hero, now, hazard.hitScale);
    return passed || misses || (hazard.landed && travel != Travel::WithBoss) ? hazard.flight.end : now;
}

/// The first tick on which a hero who does nothing, or the boss, may be due to do more than turn.
Tick stillUntil(const World& world) {
    const Hero& hero = world.hero;
    const Boss& boss = world.boss;
    const Tick now = world.tick;
    const bool bossIsBusy =
        boss.phase == Phase::Windup || boss.phase == Phase::Reel || boss.values.contactDamage > 0 ||
        (boss.phase == Phase::Strike && boss.attackValues.laidOut) ||
        (boss.phase == Phase::Gap && (boss.chooses || boss.values.gapMove != GapMove::Stand));
    if (bossIsBusy || hero.airborne || hero.dodgeKept || hero.swingKept || hero.guardHeld ||
        now <= std::max({hero.roll.end, hero.pushed.end, hero.swing.end, hero.healing.end, boss.leap.end,
                         boss.phaseSpan.begin + 2}))
        return now;
    Tick until = std::min(world.timeLimit, boss.phaseSpan.end);
    for (const Tick due : {boss.opening.end, boss.strikeEnd})
        until = due >= now ? std::min(until, due) : until;
    for (const Hazard& hazard : world.hazards)
        until = std::min(until, nextDue(hazard, hero.position, now));
    return until;
}

} // namespace

World newWorld(const Tuning& tuning, std::uint64_t seed, Tick timeLimit) {
    World world;
    world.timeLimit = timeLimit;
    world.patternRandom = Random(seed, Random::Stream::Pattern);
    world.hazardRandom = Random(seed, Random::Stream::Hazards);
    world.gapRandom = Random(seed, Random::Stream::Gaps);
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
    take(world, tuning, input, events, true);
}

void stepUnwatched(World& world, const Tuning& tuning, Input input, Events& events) {
    take(world, tuning, input, events, false);
}

void waitUnwatched(World& world, const Tuning& tuning, Tick until, Events& events) {
    until = std::min(until, stillUntil(world));
    const Vec2 facing = world.boss.facing;
    take(world, tuning, {}, events, false);
    if (world.boss.facing == facing)
        for (; world.tick < until; ++world.tick)
            easeTrails(world);
}

void restartStage(World& world, const Tuning& tuning, int slot) {
    Boss& boss = world.boss;
    world.hazards.clear();
    world.motion.spent.clear();
    boss.stage = stageAt(tuning, boss.healthShare());
    boss.phase = Phase::Transition;
    boss.phaseSpan = {world.tick, world.tick};
    boss.opening = boss.advance = boss.leap = {};
    boss.strikeEnd = longAgo;
    boss.stageBegan = world.tick;
    boss.openerDue = true;
    boss.intent = {};
    boss.attack = noAttack;
    boss.firstSlot = slot;
}

} // namespace golem::duel
