#include "game/threefold/rules/StepContext.h"

namespace golem::threefold {
namespace {

void report(const StepContext& context, EventType type, const Pickup& pickup) {
    context.report(
        {.type = type, .kind = std::uint8_t(pickup.kind), .id = pickup.id, .otherAt = pickup.position});
}

void takeEffect(const StepContext& context, PickupKind kind) {
    const PickupTuning& values = context.tuning.pickups;
    Progress& progress = context.world.progress;
    switch (kind) {
    case PickupKind::Health:
        context.hero.health = std::min(context.hero.health + values.health, context.hero.fullHealth);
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

void dropLoot(const StepContext& context, const DropTable& table, Vec2 position) {
    World& world = context.world;
    const std::size_t drawn = drawByWeight(table, world.dropRandom);
    if (drawn == pickupKeys.size())
        return;
    if (world.pickups.size() == maxPickups)
        world.pickups.removeIf(
            [oldest = world.pickups[0].id](const Pickup& pickup) { return pickup.id == oldest; });
    report(context, EventType::Drop,
           world.pickups.add(
               {++world.lastId, PickupKind(drawn), onStrip(position, context.level()), context.now}));
}

void collectPickups(const StepContext& context) {
    if (!hurtShape(context.hero, context.tuning) || context.hero.health <= 0)
        return;
    context.world.pickups.removeIf([&](const Pickup& pickup) {
        // Health keeps until it is needed.
        const bool wanted =
            pickup.kind != PickupKind::Health || context.hero.health < context.hero.fullHealth;
        if (!wanted || !within(pickup.position, context.hero.position, context.tuning.pickups.radius))
            return false;
        takeEffect(context, pickup.kind);
        report(context, EventType::Pickup, pickup);
        return true;
    });
}

} // namespace golem::threefold
