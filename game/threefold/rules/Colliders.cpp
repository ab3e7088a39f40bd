#include "game/threefold/rules/Colliders.h"

namespace golem::threefold {

std::optional<Collider> hurtShape(const Hero& hero, const Tuning& tuning) {
    if (hero.state == HeroState::Mist || hero.state == HeroState::Leaving || hero.state == HeroState::Fallen)
        return {};
    return Collider{Shape::disc(hero.position, tuning.hero.bodyRadius), HeroBody, EnemyBlow};
}

std::optional<Collider> hurtShape(const Enemy& enemy, const Tuning& tuning) {
    if (!enemy.alive())
        return {};
    return Collider{Shape::disc(enemy.position, tuning.of(enemy.kind).bodyRadius), EnemyBody, HeroBlow};
}

std::optional<Collider> hurtShape(const Spawner& spawner, const Tuning& tuning) {
    if (!spawner.standing())
        return {};
    return Collider{Shape::disc(spawner.position, tuning.spawnerRadius), SpawnerBody, HeroBlow};
}

std::optional<Collider> hitShape(const Hero& hero, const Tuning& tuning, Tick tick) {
    if (hero.state != HeroState::Attacking || !hero.strike.covers(tick))
        return {};
    const double radius = tuning.hero.attack.reach / 2;
    return Collider{Shape::disc(hero.position + Vec2{hero.facing * radius, 0}, radius), HeroBlow,
                    EnemyBody | SpawnerBody};
}

std::optional<Collider> hitShape(const Enemy& enemy, const Tuning& tuning, Tick tick) {
    const Span blow{enemy.lastBlow, enemy.lastBlow + blowTicks};
    if (enemy.state != EnemyState::Attacking || enemy.lastBlow < enemy.stateBegan || !blow.covers(tick))
        return {};
    const double radius = std::max(0.0, tuning.of(enemy.kind).attackRadius - tuning.hero.bodyRadius);
    return Collider{Shape::disc(enemy.position, radius), EnemyBlow, HeroBody};
}

} // namespace golem::threefold
