#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

constexpr double gapRadius = 0.7;       // Units of clear floor around the safe spot.
constexpr Tick reaction = toTicks(0.4); // Passes before the hero is expected to move.
constexpr double furthestBehind = 0.5;  // Units. A mark further behind the hero would be off screen.
constexpr int triesPerSpot = 12;

bool pathIsClear(const World& world, Vec2 from, Vec2 to) {
    const Vec2 path = to - from;
    const double nearest = std::clamp(dot(world.boss.position - from, path) / dot(path, path), 0.0, 1.0);
    return within(to, {}, world.arenaRadius - gapRadius) &&
           distance(from + path * nearest, world.boss.position) >= world.boss.values.bodyRadius;
}

/// A spot just outside the rock that falls on `from`, or `from` itself if there is no time or room to leave.
Vec2 chooseGap(World& world, const Hazard& hazard, Vec2 from, Tick leaving) {
    const double walk = hazard.hit.radius + gapRadius;
    const double seconds = toSeconds(hazard.impactTick() - leaving);
    for (int tries = 0; tries < triesPerSpot && walk <= world.hero.values.moveSpeed * seconds; ++tries) {
        const Vec2 gap = from + direction(world.hazardRandom.inUnitDisc(), {1, 0}) * walk;
        if (pathIsClear(world, from, gap))
            return gap;
    }
    return from;
}

} // namespace

void scatterRocks(World& world, Hazard& hazard, const Hazard* volleyBefore) {
    const Hit& hit = hazard.hit;
    // Between volleys the way leads from one gap to the next.
    const Vec2 hero = volleyBefore ? volleyBefore->gap : world.hero.position;
    const Tick leaving = std::max(world.tick + reaction, volleyBefore ? volleyBefore->impactTick() : 0);
    const Vec2 gap = hazard.gap = chooseGap(world, hazard, hero, leaving);
    if (gap != hero)
        hazard.spots.add(hero);
    for (int tries = 0; tries < triesPerSpot * hit.spots && hazard.spots.size() < hit.spots; ++tries) {
        const Vec2 offset = world.hazardRandom.inUnitDisc() * hit.spread;
        const Vec2 spot = hero + offset;
        const bool crowded = std::ranges::any_of(
            hazard.spots, [&](Vec2 other) { return within(spot, other, 1.7 * hit.radius); });
        if (!crowded && dot(offset, world.towardBoss()) >= -furthestBehind &&
            within(spot, {}, world.arenaRadius) && !within(spot, gap, hit.radius + gapRadius) &&
            !within(spot, world.boss.position, world.boss.values.bodyRadius))
            hazard.spots.add(spot);
    }
}

} // namespace golem::duel
