#include "game/sim/duel/Step.h"

#include "game/sim/duel/Turn.h"

namespace golem::duel {
namespace {

void endFight(const Turn& turn, Result result) {
    turn.world.result = result;
    turn.report({.type = EventType::End, .result = result});
}

bool stillAims(const Hazard& hazard, Tick now) {
    const AttackTuning& values = hazard.values;
    return (values.tracks || values.kind == AttackKind::Sweep) && now < hazard.flight.begin - values.lockOn;
}

inline void playTick(const Turn& turn, Input input) {
    const bool swingLands = turn.hero.swing.end == turn.now; // Read first: a press may begin the next swing.
    // Most ticks hold nothing but movement, and the calls cost more than these tests.
    if (turn.now >= turn.boss.phaseSpan.end || turn.now == turn.boss.opening.end || turn.now == 0)
        changePhases(turn);
    if (input.presses != 0 || turn.hero.dodgeKept || turn.hero.swingKept)
        applyPresses(turn, input);
    moveFighters(turn, input);
    // Volleys are listed in the order that they land, and only the newest can still be aiming.
    Hazards& hazards = turn.world.hazards;
    if (!hazards.empty() && stillAims(*(hazards.end() - 1), turn.now))
        trackHero(turn.world, *(hazards.end() - 1));
    if (swingLands)
        landSwing(turn);
    if (turn.boss.phase == Phase::Strike && turn.boss.attackValues.repeats > 1)
        warnOfNextVolleys(turn);
    if (!hazards.empty() && turn.now >= hazards[0].impactTick() && turn.boss.health > 0)
        judgeHazards(turn);

    if (turn.boss.health <= 0)
        endFight(turn, Result::Victory);
    else if (turn.hero.health <= 0)
        endFight(turn, Result::Defeat);
}

inline void take(const Turn& turn, Input input) {
    turn.events.clear();
    if (turn.world.over())
        return;
    if (turn.now >= turn.world.timeLimit)
        endFight(turn, Result::Timeout);
    else
        playTick(turn, input);
    ++turn.world.tick;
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
