#pragma once

#include "game/sim/Vec2.h"

#include <cstdint>

namespace golem {

/// An area of the floor. The hero is a point, and the boundary is inside.
struct Shape {
    enum class Form : std::uint8_t { Ring, Strip };

    Form form = Form::Ring;
    Vec2 origin;
    double inner = 0; ///< Units from the origin at which it begins: 0 makes a ring a disc.
    double outer = 0;
    Vec2 heading;         ///< Strip only.
    double halfWidth = 0; ///< Strip only.

    static constexpr Shape disc(Vec2 centre, double radius) { return {Form::Ring, centre, 0, radius}; }
    static constexpr Shape ring(Vec2 centre, double inner, double outer) {
        return {Form::Ring, centre, inner, outer};
    }
    static constexpr Shape strip(Vec2 start, Vec2 heading, double reach, double width) {
        return {Form::Strip, start, 0, reach, heading, width / 2};
    }

    bool contains(Vec2 point) const {
        const Vec2 offset = point - origin;
        const double along = form == Form::Ring ? length(offset) : dot(offset, heading);
        const double across = form == Form::Ring ? 0 : std::abs(dot(offset, rightOf(heading)));
        return along >= inner - distanceTolerance && along <= outer + distanceTolerance &&
               across <= halfWidth + distanceTolerance;
    }

    bool operator==(const Shape&) const = default;
};

} // namespace golem
