#include "game/threefold/players/Sight.h"

#include "game/threefold/rules/Camera.h"

namespace golem::playtest {

using namespace threefold;

Sight::Sight(const World& world, const Tuning& tuning)
    : now(world.tick), levelBegan(world.levelBegan), position(world.hero.position), facing(world.hero.facing),
      state(world.hero.state), mistReady(now >= world.hero.cooldown.end), reach(tuning.hero.attack.reach),
      mistDistance(threefold::mistDistance(world, tuning)) {
    const auto onScreen = [middle = cameraX(world.focus, levelOf(world, tuning).length)](Vec2 point) {
        return std::abs(point.x - middle) <= viewHalfWidth;
    };
    for (const Enemy& enemy : world.enemies) {
        const EnemyTuning& values = tuning.of(enemy.kind);
        if (enemy.alive() && onScreen(enemy.position))
            foes.push_back({enemy.position, enemy.facing, values.bodyRadius, values.attackRadius,
                            enemy.windup.covers(now - 1) ? std::optional(enemy.windup.end) : std::nullopt});
    }
    for (const Pickup& pickup : world.pickups)
        if (onScreen(pickup.position) && (pickup.kind != PickupKind::Health || world.hero.healthShare() < 1))
            pickups.push_back(pickup.position);

    std::optional<double> way;
    for (const Spawner& spawner : world.spawners) {
        if (!spawner.standing())
            continue;
        if (onScreen(spawner.position))
            spawners.push_back({.position = spawner.position, .bodyRadius = tuning.spawnerRadius});
        if (const double offset = spawner.position.x - position.x; !way || std::abs(offset) < std::abs(*way))
            way = offset;
    }
    onward = way.value_or(1) < 0 ? -1 : 1;
}

} // namespace golem::playtest
