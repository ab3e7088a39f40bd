#include "game/sim/Health.h"
#include "game/sim/threefold/Turn.h"

namespace golem::threefold {
namespace {

/// A strike hurts each thing once.
template <typename Target>
bool lands(const Turn& turn, const Collider& blade, const Target& target) {
    const std::optional<Collider> body = hurtShape(target, turn.tuning);
    return body && blade.finds(*body) && target.lastHurt < turn.hero.strike.begin;
}

void hurt(const Turn& turn, Body& body, double damage) {
    body.health = healthAfter(body.health, damage);
    body.lastHurt = turn.now;
}

void strike(const Turn& turn, Enemy& enemy) {
    const EnemyTuning& values = turn.tuning.of(enemy.kind);
    const bool fromBehind = enemy.behindFor > 0 && enemy.facing == turn.hero.facing;
    const double damage =
        bladeDamage(turn.world, turn.tuning) * (fromBehind ? turn.tuning.hero.attack.fromBehind : 1);
    hurt(turn, enemy, damage);
    enemy.pushedToward = turn.hero.facing;
    turn.report({.type = EventType::EnemyHit, .damage = damage}, enemy);
    if (fromBehind)
        turn.report({.type = EventType::Backstab}, enemy);
    if (enemy.health > 0)
        return;
    turn.enter(enemy, EnemyState::Dying);
    enemy.windup = {};
    turn.addScore(values.score);
    turn.report({.type = EventType::EnemyKilled}, enemy);
    dropLoot(turn, values.drops, enemy.position);
}

void strike(const Turn& turn, Spawner& spawner, int index) {
    const double damage = bladeDamage(turn.world, turn.tuning);
    hurt(turn, spawner, damage);
    turn.report({.type = EventType::SpawnerHit, .damage = damage}, spawner, index);
    if (spawner.standing())
        return;
    turn.addScore(turn.tuning.spawnerScore);
    turn.report({.type = EventType::SpawnerDestroyed}, spawner, index);
    dropLoot(turn, turn.tuning.spawnerDrops, spawner.position + Vec2{0, turn.tuning.spawnerRadius});
    if (std::ranges::none_of(turn.world.spawners, &Spawner::standing)) {
        turn.world.exit.open = true;
        turn.world.exit.opened = turn.now;
        turn.report({.type = EventType::ExitOpened, .bossAt = turn.world.exit.position});
    }
}

void landBlow(const Turn& turn, Enemy& enemy) {
    enemy.lastBlow = turn.now;
    const std::optional<Collider> blow = hitShape(enemy, turn.tuning, turn.now);
    const std::optional<Collider> body = hurtShape(turn.hero, turn.tuning);
    Event event{.type = EventType::HeroMissed, .kind = std::uint8_t(enemy.kind)};
    if (blow && body && blow->finds(*body)) {
        event.type = EventType::HeroHit;
        event.damage = turn.tuning.of(enemy.kind).damage;
        hurt(turn, turn.hero, turn.hero.invincible ? 0 : event.damage);
    }
    turn.report(event, enemy, turn.world.blowsByKind[event.kind]++);
}

} // namespace

void judgeHeroStrike(const Turn& turn) {
    const std::optional<Collider> blade = hitShape(turn.hero, turn.tuning, turn.now);
    if (!blade)
        return;
    for (Enemy& enemy : turn.world.enemies)
        if (lands(turn, *blade, enemy))
            strike(turn, enemy);
    for (int index = 0; index < turn.world.spawners.size(); ++index)
        if (lands(turn, *blade, turn.world.spawners[index]))
            strike(turn, turn.world.spawners[index], index);
}

void judgeEnemyBlows(const Turn& turn) {
    for (Enemy& enemy : turn.world.enemies)
        if (enemy.state == EnemyState::Attacking && turn.now == enemy.windup.end && turn.hero.health > 0)
            landBlow(turn, enemy);
}

} // namespace golem::threefold
