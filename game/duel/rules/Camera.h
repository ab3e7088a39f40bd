#pragma once

#include "game/core/HudLayout.h"
#include "game/core/Vec3.h"
#include "game/duel/rules/World.h"

namespace golem::duel {

// Units. The figures are built to these.
constexpr double heroHeight = 1.75;
constexpr double golemRadius = 1.8;
constexpr double golemHeight = 6;

/// The boss that the camera keeps in frame, in units.
struct Figure {
    static Figure ofGolem(double bodyRadius) {
        const double size = bodyRadius / golemRadius;
        return {golemHeight * size, 3.7 * size};
    }

    double height = 0;
    double halfSpan = 0;

    /// Of what it raises over its head.
    double reachUp() const { return height * 1.42; }
};

struct Camera {
    Vec3 eye;
    Vec3 forward;
    double slope = 0; ///< The tangent of half the vertical field of view.
    double aspect = defaultAspect;

    Vec3 right() const { return normalised(cross(forward, {0, 1, 0})); }
    /// A point behind the eye lands far off screen.
    ScreenPoint project(Vec3 point) const;
};

/// Low over the hero's shoulder, with the boss, the hero and the near rim of any telegraph clear of the HUD.
/// Stand-ins see through this one, which depends on the rules alone.
Camera cameraFor(const World& world, const Tuning& tuning, double aspect = defaultAspect);
/// The same, round a boss of another size than its body radius gives the golem.
Camera cameraFor(const World& world, const Tuning& tuning, double aspect, const Figure& figure);

} // namespace golem::duel
