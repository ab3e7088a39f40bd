#pragma once

#include "app/play/scene/shapes/Brush.h"
#include "game/core/Shape.h"

namespace golem::art {

/// The part of the floor's circle that a ring or a sector covers. A sector's turns count toward its right.
inline Arc arcOf(const Shape& shape) {
    if (shape.form != Shape::Form::Sector)
        return Arc::onFloor(shape.origin);
    const float half = float(std::acos(std::clamp(shape.edgeCosine, -1.0, 1.0))) / fullTurn;
    return {at(shape.origin, markHeight), -half, half, at(shape.heading), at(rightOf(shape.heading))};
}

} // namespace golem::art
