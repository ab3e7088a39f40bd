#pragma once

#include "game/sim/HudLayout.h"
#include "game/sim/threefold/World.h"

/// The view is side-on and only slides along x. It depends on nothing else, so the scene and the stand-in
/// agree on what can be seen.
namespace golem::threefold {

/// Units from the middle of the screen to its side, at z = 0.
constexpr double viewHalfWidth(double aspect = defaultAspect) {
    return std::clamp(aspect * 11 / defaultAspect, 4.5, 15.0);
}

/// The x in the middle of the screen. It stops short of the level's ends.
inline double cameraX(const World& world, const Tuning& tuning, double aspect = defaultAspect) {
    const double length = levelOf(world, tuning).length;
    const double margin = std::min(viewHalfWidth(aspect) - 1, length / 2);
    return std::clamp(world.focus, margin, length - margin);
}

} // namespace golem::threefold
