#include "game/duel/rules/Camera.h"

#include <algorithm>

namespace golem::duel {
namespace {

// Units, on a wide screen.
constexpr double followDistance = 8;
constexpr double nearestToBoss = 12.4;
constexpr double nearestToRim = 6.4;
constexpr double eyeHeight = 4.5;
constexpr double shoulderOffset = 2.8;

constexpr double narrowestSlope = 0.445; // 48 degrees.
constexpr double margin = 0.02;          // Of the screen's height.
constexpr double nearestDepth = 0.1;

/// How far the telegraphs of any attack can reach, so that the view does not jump between attacks.
struct Reach {
    double rim = 0; ///< Round the boss.
    double behindHero = 0.6;
    double besideHero = 1;
};

Reach reachOf(const Tuning& tuning) {
    Reach reach;
    for (const AttackTuning& attack : tuning.attacks) {
        const Hit& hit = attack.firstHit();
        if (hit.isMelee())
            reach.rim = std::max(reach.rim, hit.radius);
        if (hit.travel == Travel::WithBoss)
            reach.besideHero = std::max(reach.besideHero, std::min(hit.width / 2, 3.0) + 0.5);
        if (hit.from == Placement::Scattered) {
            // A rock further off than the next arm's length is no threat.
            const double radius = std::min(hit.radius, 3.0);
            reach.behindHero = std::max(reach.behindHero, radius + 0.5);
            reach.besideHero = std::max(reach.besideHero, 2 * radius);
        }
    }
    return reach;
}

/// Pitches the camera so that the points lie evenly within `clear`, and widens it until they all do.
template <std::size_t Count>
void frame(Camera& camera, Vec2 heading, const std::array<Vec3, Count>& points, const ScreenRect& clear) {
    double highest = -1e9;
    double lowest = 1e9;
    for (const Vec3 point : points) {
        const Vec3 offset = point - camera.eye;
        const double rise = offset.y / std::max(dot(offset, above(heading, 0)), nearestDepth);
        highest = std::max(highest, rise);
        lowest = std::min(lowest, rise);
    }
    camera.forward = normalised(normalised(above(heading, highest)) + normalised(above(heading, lowest)));

    camera.slope = 1;
    double slope = narrowestSlope;
    for (const Vec3 point : points) {
        const ScreenPoint seen = camera.project(point);
        slope = std::max({slope, (0.5 - seen.y) / (0.5 - clear.top - margin),
                          (seen.y - 0.5) / (clear.bottom - margin - 0.5),
                          std::abs(seen.x - 0.5) / (0.5 - margin)});
    }
    camera.slope = std::min(slope, 2.0);
}

} // namespace

ScreenPoint Camera::project(Vec3 point) const {
    const Vec3 offset = point - eye;
    const Vec3 side = right();
    const double depth = dot(offset, forward);
    if (depth < nearestDepth)
        return {0.5, 100};
    const double scale = 0.5 / (depth * slope);
    return {0.5 + dot(offset, side) * scale / aspect, 0.5 - dot(offset, cross(side, forward)) * scale};
}

Camera cameraFor(const World& world, const Tuning& tuning, double aspect) {
    const Vec2 hero = world.hero.position;
    const Vec2 boss = world.boss.position;
    const Vec2 trail = world.motion.heroTrail;
    const Vec2 ahead = direction(world.motion.bossTrail - trail, world.towardBoss());
    const double apart = distance(world.motion.bossTrail, trail);
    const Reach reach = reachOf(tuning);
    // A rim beyond the arena's edge cannot be reached, so it need not be seen.
    const double rim = std::min(reach.rim, 2 * world.arenaRadius);
    const double narrowness = std::clamp((1.2 - aspect) / (1.2 - 9.0 / 16), 0.0, 1.0);

    const double back =
        std::max({followDistance, nearestToBoss - apart, rim * 1.25 + nearestToRim - 1 - apart});
    const double pulledBack = back + 2.2 * narrowness;
    const Vec2 stand =
        trail - ahead * pulledBack + rightOf(ahead) * (shoulderOffset * (1 - 0.45 * narrowness));
    Camera camera{.eye = above(stand, eyeHeight + 0.22 * (back - followDistance) + 2.2 * narrowness),
                  .aspect = aspect};

    // Aimed between the two, which leaves the hero left of centre.
    const Vec2 heading = direction(trail + ahead * (0.5 * apart + 1.5) - stand, ahead);
    const Vec2 side = rightOf(heading);
    // The trail is framed as well as the hero, so that a lunge does not jerk the lens.
    frame(camera, heading,
          std::array{above(boss + side * 2.4, raisedFistsHeight), above(boss - side * 2.4, raisedFistsHeight),
                     above(boss + side * golemHalfSpan, 4), above(boss - side * golemHalfSpan, 4),
                     above(boss - heading * rim, 0), above(hero - heading * reach.behindHero, 0),
                     above(hero - side * reach.besideHero, 0), above(hero + side * reach.besideHero, 0),
                     above(hero, heroHeight + world.hero.height),
                     above(trail - heading * reach.behindHero, 0)},
          HudLayout(aspect).clear);
    return camera;
}

} // namespace golem::duel
