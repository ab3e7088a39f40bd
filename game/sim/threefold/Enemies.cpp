#include "game/sim/threefold/Turn.h"

namespace golem::threefold {
namespace {

/// How long a hit slides an enemy back.
constexpr Tick knockbackTicks = toTicks(0.125);

void emitFrom(const Turn& turn, int index) {
    World& world = turn.world;
    Spawner& spawner = world.spawners[index];
    Enemy enemy;
    enemy.id = ++world.lastId;
    enemy.kind = EnemyKind(drawByWeight(turn.level().spawners[index].weights, world.spawnRandom));
    enemy.spawner = std::uint8_t(index);
    enemy.health = enemy.fullHealth = turn.tuning.of(enemy.kind).health;
    // Scattered, or they would all walk in one line.
    const Vec2 doorstep = spawner.position + Vec2{0, turn.tuning.spawnerRadius};
    enemy.position = onStrip(doorstep + world.spawnRandom.inUnitDisc() * 0.5, turn.level());
    enemy.facing = turn.hero.position.x > enemy.position.x ? 1 : -1;
    enemy.born = enemy.stateBegan = spawner.lastSpawn = turn.now;
    spawner.waited = 0;
    turn.report({.type = EventType::Spawn}, world.enemies.add(enemy));
}

bool hasRoom(const Turn& turn, int index) {
    const auto alive = std::ranges::count_if(
        turn.world.enemies, [index](const Enemy& enemy) { return enemy.spawner == index && enemy.alive(); });
    return alive < turn.level().spawners[index].cap;
}

EnemyState stateFor(const Turn& turn, const Enemy& enemy) {
    const EnemyTuning& values = turn.tuning.of(enemy.kind);
    if (turn.hero.state == HeroState::Leaving)
        return EnemyState::Idle;
    if (within(enemy.position, turn.hero.position, values.attackRadius))
        return EnemyState::Attacking;
    return within(enemy.position, turn.hero.position, values.chaseRadius) ? EnemyState::Chasing
                                                                          : EnemyState::Idle;
}

/// Its next blow lands no sooner than `delay` from now, nor than its interval after the last.
void planBlow(const Turn& turn, Enemy& enemy, Tick delay) {
    const EnemyTuning& values = turn.tuning.of(enemy.kind);
    const Tick lands = std::max(turn.now + delay, enemy.lastBlow + values.interval);
    enemy.windup = {std::max(lands - values.windup, turn.now), lands};
}

void changeState(const Turn& turn, Enemy& enemy) {
    const EnemyTuning& values = turn.tuning.of(enemy.kind);
    const EnemyState before = enemy.state;
    turn.enter(enemy, stateFor(turn, enemy));
    if (before == EnemyState::Idle && enemy.state == EnemyState::Chasing)
        turn.report({.type = EventType::Chase}, enemy);
    if (enemy.state != EnemyState::Attacking) {
        enemy.windup = {};
        return;
    }
    if (enemy.behindFor > 0)
        planBlow(turn, enemy, std::max(values.turn - enemy.behindFor, 0) + values.windup);
    else if (before != EnemyState::Attacking)
        planBlow(turn, enemy, values.windup);
    else if (turn.now > enemy.windup.end)
        planBlow(turn, enemy, 0);
    if (turn.now == enemy.windup.begin)
        turn.report({.type = EventType::EnemyWindup, .ticks = enemy.windup.length()}, enemy);
}

/// Returns whether it faces the hero.
bool turnToHero(const Turn& turn, Enemy& enemy) {
    const EnemyTuning& values = turn.tuning.of(enemy.kind);
    const bool behind = (turn.hero.position.x - enemy.position.x) * enemy.facing < -values.bodyRadius;
    if (behind && turn.hero.state == HeroState::Mist)
        return false; // It has lost the hero, and looks round only once there is something to see.
    if (behind && enemy.behindFor < values.turn) {
        ++enemy.behindFor;
        return false;
    }
    enemy.facing = behind ? -enemy.facing : enemy.facing;
    enemy.behindFor = 0;
    return true;
}

void walk(const Turn& turn, Enemy& enemy) {
    const EnemyTuning& values = turn.tuning.of(enemy.kind);
    const double speed = enemy.state == EnemyState::Idle ? values.driftSpeed : values.chaseSpeed;
    // It presses on through its windup, so that one step back does not shake it off.
    const double closest =
        std::max(values.bodyRadius + turn.tuning.hero.bodyRadius, 0.7 * values.attackRadius);
    const Vec2 toHero = turn.hero.position - enemy.position;
    const double walked = std::clamp(length(toHero) - closest, 0.0, speed * secondsPerTick);
    enemy.position += direction(toHero, {}) * walked;
    enemy.stride += walked;
}

} // namespace

void emitEnemies(const Turn& turn) {
    for (int index = 0; index < turn.world.spawners.size(); ++index) {
        Spawner& spawner = turn.world.spawners[index];
        if (!spawner.standing() || !hasRoom(turn, index))
            continue;
        if (spawner.waited >= turn.level().spawners[index].interval && turn.world.enemies.size() < maxEnemies)
            emitFrom(turn, index);
        ++spawner.waited;
    }
}

void changeEnemyStates(const Turn& turn) {
    turn.world.enemies.removeIf([&](const Enemy& enemy) {
        return !enemy.alive() && turn.now >= enemy.stateBegan + turn.tuning.of(enemy.kind).dying;
    });
    for (Enemy& enemy : turn.world.enemies)
        if (enemy.alive())
            changeState(turn, enemy);
}

void moveEnemies(const Turn& turn) {
    for (Enemy& enemy : turn.world.enemies) {
        const bool facesHero = enemy.alive() && turnToHero(turn, enemy);
        if (turn.now <= enemy.lastHurt + knockbackTicks)
            enemy.position.x += enemy.pushedToward * turn.tuning.of(enemy.kind).knockback / knockbackTicks;
        else if (facesHero)
            walk(turn, enemy);
    }
}

} // namespace golem::threefold
