#pragma once

#include <algorithm>

/// The view is side-on and only slides along x, after World::focus.
namespace golem::threefold {

/// Units from the middle of a 16:9 screen to its side.
constexpr double viewHalfWidth = 10;

/// The x in the middle of the screen. It stops short of the level's ends.
constexpr double cameraX(double focus, double levelLength, double halfWidth = viewHalfWidth) {
    const double margin = std::min(halfWidth - 1.5, levelLength / 2);
    return std::clamp(focus, margin, levelLength - margin);
}

} // namespace golem::threefold
