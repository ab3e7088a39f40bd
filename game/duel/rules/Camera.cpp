#include "game/duel/rules/Camera.h"

#include <algorithm>

namespace golem::duel {
namespace {

// Units, on a wide screen.
constexpr double followDistance = 8;
constexpr double nearestToRim = 5.2;
constexpr double eyeHeight = 2.3;
constexpr double shoulderOffset = 2.5;
constexpr double nearestInHeights = 1.85; // Of the boss.

constexpr double narrowestSlope = 0.36; // 40 degrees.
constexpr double margin = 0.02;         // Of the screen's height.
constexpr double nearestDepth = 0.1;

/// Between attacks it keeps what all of them need, so a boss with one attack is only followed.
Room roomInView(const World& world, const Tuning& tuning) {
    Room least = Room::neededBy(tuning.attacks.front());
    for (const AttackTuning& attack : tuning.attacks)
        for (const Room own = Room::neededBy(attack); const auto part : roomParts)
            least.*part = std::min(least.*part, own.*part);
    constexpr Room always{.behindHero = 0.5F, .besideHero = 1};
    Room room = world.motion.framing.at(world.tick);
    for (const auto part : roomParts)
        room.*part = std::max({room.*part, least.*part, always.*part});
    return room;
}

/// Pitches and widens the camera until the points lie within `clear`, and `top` is at least on the screen.
template <std::size_t Count>
void frame(Camera& camera, Vec2 heading, Vec3 top, const std::array<Vec3, Count>& points,
           const ScreenRect& clear) {
    const auto riseOf = [&](Vec3 point) {
        const Vec3 offset = point - camera.eye;
        return offset.y / std::max(dot(offset, above(heading, 0)), nearestDepth);
    };
    // Shares of the screen's height, from its middle.
    const double toTop = 0.5 - margin;
    const double toClearTop = 0.5 - clear.top - margin;
    const double toClearBottom = clear.bottom - margin - 0.5;
    double highest = -1e9;
    double lowest = 1e9;
    for (const Vec3 point : points) {
        highest = std::max(highest, riseOf(point));
        lowest = std::min(lowest, riseOf(point));
    }
    const auto balanced = [&](double high, double room) {
        return normalised(normalised(above(heading, high)) * toClearBottom +
                          normalised(above(heading, lowest)) * room);
    };
    const Vec3 forTop = balanced(riseOf(top), toTop);
    const Vec3 forPoints = balanced(highest, toClearTop);
    camera.forward = forTop.y > forPoints.y ? forTop : forPoints;

    camera.slope = 1;
    double slope = std::max(narrowestSlope, (0.5 - camera.project(top).y) / toTop);
    for (const Vec3 point : points) {
        const ScreenPoint seen = camera.project(point);
        slope = std::max({slope, (0.5 - seen.y) / toClearTop, (seen.y - 0.5) / toClearBottom,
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
    return cameraFor(world, tuning, aspect, Figure::ofGolem(world.boss.values.bodyRadius));
}

Camera cameraFor(const World& world, const Tuning& tuning, double aspect, const Figure& figure) {
    const Vec2 hero = world.hero.position;
    const Vec2 boss = world.boss.position;
    const Vec2 trail = world.motion.heroTrail;
    const Vec2 ahead = direction(world.motion.bossTrail - trail, world.towardBoss());
    const double apart = distance(world.motion.bossTrail, trail);
    const Room room = roomInView(world, tuning);
    // A rim beyond the arena's edge cannot be reached, so it need not be seen.
    const double rim = std::min<double>(room.rim, 2 * world.arenaRadius);
    const double narrowness = std::clamp((1.2 - aspect) / (1.2 - 9.0 / 16), 0.0, 1.0);

    const double back = std::max(
        {followDistance, figure.height * nearestInHeights - apart, rim * 1.25 + nearestToRim - apart});
    const double pulledBack = back + 2.2 * narrowness;
    const Vec2 stand =
        trail - ahead * pulledBack + rightOf(ahead) * (shoulderOffset * (1 - 0.45 * narrowness));
    Camera camera{.eye =
                      above(stand, eyeHeight + room.rise + 0.22 * (back - followDistance) + 2.2 * narrowness),
                  .aspect = aspect};

    // Aimed between the two, which leaves the hero left of centre.
    const Vec2 heading = direction(trail + ahead * (0.5 * apart + 1.5) - stand, ahead);
    const Vec2 side = rightOf(heading);
    // The trail is framed as well as the hero, so that a lunge does not jerk the lens.
    frame(camera, heading,
          above(boss, figure.height + (figure.reachUp() - figure.height) * (0.4 + 0.6 * room.overhead)),
          std::array{above(boss, figure.height), above(boss + side * figure.halfSpan, figure.height / 2),
                     above(boss - side * figure.halfSpan, figure.height / 2), above(boss - heading * rim, 0),
                     above(hero - heading * room.behindHero, 0), above(hero - side * room.besideHero, 0),
                     above(hero + side * room.besideHero, 0), above(hero, heroHeight + world.hero.height),
                     above(trail - heading * room.behindHero, 0)},
          HudLayout(aspect).clear);
    return camera;
}

} // namespace golem::duel
