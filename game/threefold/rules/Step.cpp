#include "game/threefold/rules/Step.h"

#include "game/threefold/rules/StepContext.h"

namespace golem::threefold {
namespace {

// Units.
constexpr double startX = 3;
constexpr double exitInset = 2;
constexpr double spawnerZ = -1.8;
constexpr double cameraLead = 1.5;

/// The share of its way that the camera goes in one tick.
constexpr double cameraEase = 0.035;

/// The hero keeps its health. The next step reports the level.
void beginLevel(World& world, const Tuning& tuning) {
    world.progress.level = std::clamp(world.progress.level, 0, int(tuning.levels.size()) - 1);
    const LevelTuning& level = levelOf(world, tuning);
    world.atLevelStart = world.progress;
    world.levelBegan = world.tick;
    Hero hero;
    hero.position = {startX, 0};
    hero.health = world.hero.health;
    hero.fullHealth = world.hero.fullHealth;
    hero.stateBegan = world.tick;
    hero.invincible = world.hero.invincible;
    world.hero = hero;
    world.focus = startX + cameraLead;
    world.enemies.clear();
    world.pickups.clear();
    world.spawners.clear();
    for (const SpawnerTuning& values : level.spawners)
        world.spawners.add({{{values.position * level.length, spawnerZ}, values.health, values.health}});
    world.exit = {{level.length - exitInset, 0}};
}

/// An edit of full health keeps the share that is left.
void setFullHealth(Body& body, double full) {
    if (body.fullHealth == full)
        return;
    body.health = body.healthShare() * full;
    body.fullHealth = full;
}

void takeUpTuning(World& world, const Tuning& tuning) {
    setFullHealth(world.hero, tuning.hero.health);
    for (Enemy& enemy : world.enemies)
        setFullHealth(enemy, tuning.of(enemy.kind).health);
    for (int index = 0; index < world.spawners.size(); ++index)
        setFullHealth(world.spawners[index], levelOf(world, tuning).spawners[index].health);
    world.progress.blades = std::min(world.progress.blades, tuning.pickups.mostBlades);
    world.progress.mists = std::min(world.progress.mists, tuning.pickups.mostMists);
}

void endGame(const StepContext& context, Result result) {
    context.world.result = result;
    context.report({.type = EventType::End, .result = result, .score = context.world.progress.score});
}

void leaveByExit(const StepContext& context) {
    const Exit& exit = context.world.exit;
    // It spans the strip, so that nobody walks past it.
    const bool reached =
        context.hero.position.x >= exit.position.x - context.tuning.exitReach - distanceTolerance;
    if (!exit.open || !reached || !hurtShape(context.hero, context.tuning))
        return;
    context.enter(context.hero, HeroState::Leaving);
    context.addScore(context.tuning.levelScore);
    context.report(
        {.type = EventType::LevelCleared, .ticks = context.tuning.leaving, .otherAt = exit.position});
}

void playTick(const StepContext& context, Input input) {
    World& world = context.world;
    if (context.now == world.levelBegan)
        context.report({.type = EventType::Level});
    const bool inControl = context.hero.state != HeroState::Leaving;
    finishHeroActions(context);
    changeEnemyStates(context);
    emitEnemies(context);
    if (inControl) {
        applyPresses(context, input);
        moveHero(context, input);
    }
    moveEnemies(context);
    separateBodies(context);
    judgeHeroStrike(context);
    judgeEnemyBlows(context);
    collectPickups(context);
    world.focus += (context.hero.position.x + cameraLead * context.hero.facing - world.focus) * cameraEase;

    if (context.hero.health > 0) {
        leaveByExit(context);
    } else {
        context.enter(context.hero, HeroState::Fallen);
        endGame(context, Result::Defeat);
    }
}

} // namespace

World newWorld(const Tuning& tuning, std::uint64_t seed, Tick timeLimit, Progress from) {
    World world;
    world.timeLimit = timeLimit;
    world.spawnRandom = Random(seed, Random::Stream::Spawns);
    world.dropRandom = Random(seed, Random::Stream::Drops);
    world.atLevelStart = from;
    restartLevel(world, tuning);
    return world;
}

void step(World& world, const Tuning& tuning, Input input, Events& events) {
    events.clear();
    if (world.over())
        return;
    const StepContext context{world, tuning, events};
    takeUpTuning(world, tuning);
    const bool left =
        world.hero.state == HeroState::Leaving && context.now >= world.hero.stateBegan + tuning.leaving;
    if (context.now >= world.timeLimit) {
        endGame(context, Result::Timeout);
    } else if (left && world.progress.level + 1 == int(tuning.levels.size())) {
        endGame(context, Result::Victory);
    } else {
        if (left) {
            ++world.progress.level;
            beginLevel(world, tuning);
        }
        playTick(context, input);
    }
    ++world.tick;
}

void restartLevel(World& world, const Tuning& tuning) {
    world.progress = world.atLevelStart;
    world.hero.health = world.hero.fullHealth = tuning.hero.health;
    beginLevel(world, tuning);
}

bool sameStructure(const World& world, const Tuning& before, const Tuning& after) {
    if (world.progress.level >= int(after.levels.size()))
        return false;
    const LevelTuning& old = levelOf(world, before);
    const LevelTuning& level = levelOf(world, after);
    return old.length == level.length &&
           std::ranges::equal(old.spawners, level.spawners, {}, &SpawnerTuning::position,
                              &SpawnerTuning::position);
}

} // namespace golem::threefold
