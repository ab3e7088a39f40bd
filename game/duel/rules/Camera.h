#pragma once

#include "game/core/HudLayout.h"
#include "game/core/Vec3.h"
#include "game/duel/rules/World.h"

namespace golem::duel {

// Units. The figures are built to these, and the camera keeps them in frame.
constexpr double heroHeight = 1.75;
constexpr double raisedFistsHeight = 8.7;
constexpr double golemHalfSpan = 3.9;

struct Camera {
    Vec3 eye;
    Vec3 forward;
    double slope = 0; ///< The tangent of half the vertical field of view.
    double aspect = defaultAspect;

    Vec3 right() const { return normalised(cross(forward, {0, 1, 0})); }
    /// A point behind the eye lands far off screen.
    ScreenPoint project(Vec3 point) const;
};

/// Over the hero's shoulder, with the raised fists, the hero and the near rim of any telegraph clear of the
/// HUD. It depends on nothing else, so the scene and any analysis agree on what can be seen.
Camera cameraFor(const World& world, const Tuning& tuning, double aspect = defaultAspect);

} // namespace golem::duel
