#include "game/sim/threefold/Turn.h"

namespace golem::threefold {
namespace {

void report(const Turn& turn, EventType type, const Pickup& pickup) {
    turn.report(
        {.type = type, .seen = pickup.id, .kind = std::uint8_t(pickup.kind), .bossAt = pickup.position});
}

void takeEffect(const Turn& turn, PickupKind kind) {
    const PickupTuning& values = turn.tuning.pickups;
    Progress& progress = turn.world.progress;
    switch (kind) {
    case PickupKind::Health:
        turn.hero.health = std::min(turn.hero.health + values.health, turn.hero.fullHealth);
        break;
    case PickupKind::Blade:
        progress.blades = std::min(progress.blades + 1, values.mostBlades);
        break;
    case PickupKind::Mist:
        progress.mists = std::min(progress.mists + 1, values.mostMists);
        break;
    }
}

} // namespace

void dropLoot(const Turn& turn, const DropTable& table, Vec2 position) {
    World& world = turn.world;
    const std::size_t drawn = drawByWeight(table, world.dropRandom);
    if (drawn == pickupKeys.size())
        return;
    if (world.pickups.size() == maxPickups)
        world.pickups.removeIf(
            [oldest = world.pickups[0].id](const Pickup& pickup) { return pickup.id == oldest; });
    report(turn, EventType::Drop,
           world.pickups.add({++world.lastId, PickupKind(drawn), onStrip(position, turn.level()), turn.now}));
}

void collectPickups(const Turn& turn) {
    if (!hurtShape(turn.hero, turn.tuning) || turn.hero.health <= 0)
        return;
    turn.world.pickups.removeIf([&](const Pickup& pickup) {
        // Health keeps until it is needed.
        const bool wanted = pickup.kind != PickupKind::Health || turn.hero.health < turn.hero.fullHealth;
        if (!wanted || !within(pickup.position, turn.hero.position, turn.tuning.pickups.radius))
            return false;
        takeEffect(turn, pickup.kind);
        report(turn, EventType::Pickup, pickup);
        return true;
    });
}

} // namespace golem::threefold
