#include "game/threefold/rules/StepContext.h"

namespace golem::threefold {
namespace {

/// Units a tick. Bodies that overlap slide apart, so a hero who condenses in a crowd makes no jump.
constexpr double fastestShove = 12 * secondsPerTick;

/// The step that takes `point` toward being `apart` from `other`.
Vec2 shove(Vec2 point, Vec2 other, double apart, double longest) {
    const Vec2 offset = point - other;
    if (dot(offset, offset) >= apart * apart)
        return {};
    return direction(offset, {1, 0}) * std::min(apart - length(offset), longest);
}

void spreadEnemies(const StepContext& context) {
    auto& enemies = context.world.enemies;
    for (Enemy* first = enemies.begin(); first != enemies.end(); ++first) {
        for (Enemy* second = first + 1; first->alive() && second != enemies.end(); ++second) {
            if (!second->alive())
                continue;
            const double apart =
                context.tuning.of(first->kind).bodyRadius + context.tuning.of(second->kind).bodyRadius;
            const Vec2 step = shove(first->position, second->position, apart, fastestShove) / 2;
            first->position += step;
            second->position += -step;
        }
        first->position = onStrip(first->position, context.level());
    }
}

} // namespace

void separateBodies(const StepContext& context) {
    spreadEnemies(context);
    if (!hurtShape(context.hero, context.tuning))
        return;
    const HeroTuning& values = context.tuning.hero;
    const double longest = fastestShove + values.moveSpeed * secondsPerTick;
    Vec2& position = context.hero.position;
    for (const Enemy& enemy : context.world.enemies)
        if (enemy.alive())
            position += shove(position, enemy.position,
                              values.bodyRadius + context.tuning.of(enemy.kind).bodyRadius, longest);
    for (const Spawner& spawner : context.world.spawners)
        if (spawner.standing())
            position +=
                shove(position, spawner.position, values.bodyRadius + context.tuning.spawnerRadius, longest);
    position = onStrip(position, context.level());
}

} // namespace golem::threefold
