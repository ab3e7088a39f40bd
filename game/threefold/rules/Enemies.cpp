#include "game/threefold/rules/StepContext.h"

namespace golem::threefold {
namespace {

/// How long a hit slides an enemy back.
constexpr Tick knockbackTicks = toTicks(0.125);

void emitFrom(const StepContext& context, int index) {
    World& world = context.world;
    Spawner& spawner = world.spawners[index];
    Enemy enemy;
    enemy.id = ++world.lastId;
    enemy.kind = EnemyKind(drawByWeight(context.level().spawners[index].weights, world.spawnRandom));
    enemy.spawner = std::uint8_t(index);
    enemy.health = enemy.fullHealth = context.tuning.of(enemy.kind).health;
    // Scattered, or they would all walk in one line.
    const Vec2 doorstep = spawner.position + Vec2{0, context.tuning.spawnerRadius};
    enemy.position = onStrip(doorstep + world.spawnRandom.inUnitDisc() * 0.5, context.level());
    enemy.facing = context.hero.position.x > enemy.position.x ? 1 : -1;
    enemy.born = enemy.stateBegan = spawner.lastSpawn = context.now;
    spawner.waited = 0;
    context.report({.type = EventType::Spawn}, world.enemies.add(enemy));
}

bool hasRoom(const StepContext& context, int index) {
    const auto alive = std::ranges::count_if(context.world.enemies, [index](const Enemy& enemy) {
        return enemy.spawner == index && enemy.alive();
    });
    return alive < context.level().spawners[index].cap;
}

EnemyState stateFor(const StepContext& context, const Enemy& enemy) {
    const EnemyTuning& values = context.tuning.of(enemy.kind);
    if (context.hero.state == HeroState::Leaving)
        return EnemyState::Idle;
    if (within(enemy.position, context.hero.position, values.attackRadius))
        return EnemyState::Attacking;
    return within(enemy.position, context.hero.position, values.chaseRadius) ? EnemyState::Chasing
                                                                             : EnemyState::Idle;
}

/// Its next blow lands no sooner than `delay` from now, nor than its interval after the last.
void planBlow(const StepContext& context, Enemy& enemy, Tick delay) {
    const EnemyTuning& values = context.tuning.of(enemy.kind);
    const Tick lands = std::max(context.now + delay, enemy.lastBlow + values.interval);
    enemy.windup = {std::max(lands - values.windup, context.now), lands};
}

void changeState(const StepContext& context, Enemy& enemy) {
    const EnemyTuning& values = context.tuning.of(enemy.kind);
    const EnemyState before = enemy.state;
    context.enter(enemy, stateFor(context, enemy));
    if (before == EnemyState::Idle && enemy.state == EnemyState::Chasing)
        context.report({.type = EventType::Chase}, enemy);
    if (enemy.state != EnemyState::Attacking) {
        enemy.windup = {};
        return;
    }
    if (enemy.behindFor > 0)
        planBlow(context, enemy, std::max(values.turn - enemy.behindFor, 0) + values.windup);
    else if (before != EnemyState::Attacking)
        planBlow(context, enemy, values.windup);
    else if (context.now > enemy.windup.end)
        planBlow(context, enemy, 0);
    if (context.now == enemy.windup.begin)
        context.report({.type = EventType::EnemyWindup, .ticks = enemy.windup.length()}, enemy);
}

/// Returns whether it faces the hero.
bool turnToHero(const StepContext& context, Enemy& enemy) {
    const EnemyTuning& values = context.tuning.of(enemy.kind);
    const bool behind = (context.hero.position.x - enemy.position.x) * enemy.facing < -values.bodyRadius;
    if (behind && context.hero.state == HeroState::Mist)
        return false; // It has lost the hero, and looks round only once there is something to see.
    if (behind && enemy.behindFor < values.turn) {
        ++enemy.behindFor;
        return false;
    }
    enemy.facing = behind ? -enemy.facing : enemy.facing;
    enemy.behindFor = 0;
    return true;
}

void walk(const StepContext& context, Enemy& enemy) {
    const EnemyTuning& values = context.tuning.of(enemy.kind);
    const double speed = enemy.state == EnemyState::Idle ? values.driftSpeed : values.chaseSpeed;
    // It presses on through its windup, so that one step back does not shake it off.
    const double closest =
        std::max(values.bodyRadius + context.tuning.hero.bodyRadius, 0.7 * values.attackRadius);
    const Vec2 toHero = context.hero.position - enemy.position;
    const double walked = std::clamp(length(toHero) - closest, 0.0, speed * secondsPerTick);
    enemy.position += direction(toHero, {}) * walked;
    enemy.stride += walked;
}

} // namespace

void emitEnemies(const StepContext& context) {
    for (int index = 0; index < context.world.spawners.size(); ++index) {
        Spawner& spawner = context.world.spawners[index];
        if (!spawner.standing() || !hasRoom(context, index))
            continue;
        if (spawner.waited >= context.level().spawners[index].interval &&
            context.world.enemies.size() < maxEnemies)
            emitFrom(context, index);
        ++spawner.waited;
    }
}

void changeEnemyStates(const StepContext& context) {
    context.world.enemies.removeIf([&](const Enemy& enemy) {
        return !enemy.alive() && context.now >= enemy.stateBegan + context.tuning.of(enemy.kind).dying;
    });
    for (Enemy& enemy : context.world.enemies)
        if (enemy.alive())
            changeState(context, enemy);
}

void moveEnemies(const StepContext& context) {
    for (Enemy& enemy : context.world.enemies) {
        const bool facesHero = enemy.alive() && turnToHero(context, enemy);
        if (context.now <= enemy.lastHurt + knockbackTicks)
            enemy.position.x += enemy.pushedToward * context.tuning.of(enemy.kind).knockback / knockbackTicks;
        else if (facesHero)
            walk(context, enemy);
    }
}

} // namespace golem::threefold
