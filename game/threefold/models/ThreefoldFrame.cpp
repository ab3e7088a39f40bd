#include "game/threefold/models/ThreefoldFrame.h"

#include "game/threefold/ThreefoldRuleSet.h"

#include <algorithm>

namespace golem {

using namespace threefold;

ThreefoldFrame::ThreefoldFrame(const FightRunner& runner)
    : Instant(runner), world(threefold::worldOf(fight)), previous(runner.previousWorld<World>()),
      tuning(threefold::tuningOf(fight)), level(levelOf(world, tuning)),
      heroAt(mix(previous.hero.position, world.hero.position, fraction)) {}

const Enemy& ThreefoldFrame::earlier(const Enemy& enemy) const {
    const auto* const found = std::ranges::find(previous.enemies, enemy.id, &Enemy::id);
    return found == previous.enemies.end() ? enemy : *found;
}

Vec2 ThreefoldFrame::goal() const {
    std::optional<Vec2> nearest;
    for (const Spawner& spawner : world.spawners)
        if (spawner.standing() &&
            (!nearest || distance(heroAt, spawner.position) < distance(heroAt, *nearest)))
            nearest = spawner.position;
    return nearest.value_or(world.exit.position);
}

} // namespace golem
