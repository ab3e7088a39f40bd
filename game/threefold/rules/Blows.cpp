#include "game/core/Health.h"
#include "game/threefold/rules/StepContext.h"

namespace golem::threefold {
namespace {

/// A strike hurts each thing once.
template <typename Target>
bool lands(const StepContext& context, const Collider& blade, const Target& target) {
    const std::optional<Collider> body = hurtShape(target, context.tuning);
    return body && blade.finds(*body) && target.lastHurt < context.hero.strike.begin;
}

void hurt(const StepContext& context, Body& body, double damage) {
    body.health = healthAfter(body.health, damage);
    body.lastHurt = context.now;
}

void strike(const StepContext& context, Enemy& enemy) {
    const EnemyTuning& values = context.tuning.of(enemy.kind);
    const bool fromBehind = enemy.behindFor > 0 && enemy.facing == context.hero.facing;
    const double damage =
        bladeDamage(context.world, context.tuning) * (fromBehind ? context.tuning.hero.attack.fromBehind : 1);
    hurt(context, enemy, damage);
    enemy.pushedToward = context.hero.facing;
    context.report({.type = EventType::EnemyHit, .damage = damage}, enemy);
    if (fromBehind)
        context.report({.type = EventType::Backstab}, enemy);
    if (enemy.health > 0)
        return;
    context.enter(enemy, EnemyState::Dying);
    enemy.windup = {};
    context.addScore(values.score);
    context.report({.type = EventType::EnemyKilled}, enemy);
    dropLoot(context, values.drops, enemy.position);
}

void strike(const StepContext& context, Spawner& spawner, int index) {
    const double damage = bladeDamage(context.world, context.tuning);
    hurt(context, spawner, damage);
    context.report({.type = EventType::SpawnerHit, .damage = damage}, spawner, index);
    if (spawner.standing())
        return;
    context.addScore(context.tuning.spawnerScore);
    context.report({.type = EventType::SpawnerDestroyed}, spawner, index);
    dropLoot(context, context.tuning.spawnerDrops, spawner.position + Vec2{0, context.tuning.spawnerRadius});
    if (std::ranges::none_of(context.world.spawners, &Spawner::standing)) {
        context.world.exit.open = true;
        context.world.exit.opened = context.now;
        context.report({.type = EventType::ExitOpened, .otherAt = context.world.exit.position});
    }
}

void landBlow(const StepContext& context, Enemy& enemy) {
    enemy.lastBlow = context.now;
    const std::optional<Collider> blow = hitShape(enemy, context.tuning, context.now);
    const std::optional<Collider> body = hurtShape(context.hero, context.tuning);
    Event event{.type = EventType::HeroMissed, .kind = std::uint8_t(enemy.kind)};
    if (blow && body && blow->finds(*body)) {
        event.type = EventType::HeroHit;
        event.damage = context.tuning.of(enemy.kind).damage;
        hurt(context, context.hero, context.hero.invincible ? 0 : event.damage);
    }
    event.seen = context.world.blowsByKind[event.kind]++;
    context.report(event, enemy, 0);
}

} // namespace

void judgeHeroStrike(const StepContext& context) {
    const std::optional<Collider> blade = hitShape(context.hero, context.tuning, context.now);
    if (!blade)
        return;
    for (Enemy& enemy : context.world.enemies)
        if (lands(context, *blade, enemy))
            strike(context, enemy);
    for (int index = 0; index < context.world.spawners.size(); ++index)
        if (lands(context, *blade, context.world.spawners[index]))
            strike(context, context.world.spawners[index], index);
}

void judgeEnemyBlows(const StepContext& context) {
    for (Enemy& enemy : context.world.enemies)
        if (enemy.state == EnemyState::Attacking && context.now == enemy.windup.end &&
            context.hero.health > 0)
            landBlow(context, enemy);
}

} // namespace golem::threefold
