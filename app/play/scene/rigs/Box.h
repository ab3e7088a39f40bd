#pragma once

#include "app/play/scene/shapes/Mesh.h"

#include <algorithm>

namespace golem::art {

/// From the first three of a character's numbers.
Point pointOf(const auto& numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

/// The bounds of some points. It is inside out until it has one.
struct Box {
    Point low{1e30F, 1e30F, 1e30F};
    Point high = -low;

    void add(const Box& other) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], other.low[axis]);
            high[axis] = std::max(high[axis], other.high[axis]);
        }
    }
    void add(Point point) { add({point, point}); }
    bool empty() const { return low.x() > high.x(); }
    Point size() const { return empty() ? Point() : high - low; }
};

} // namespace golem::art
