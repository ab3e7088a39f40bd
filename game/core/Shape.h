#pragma once

#include "game/core/Vec2.h"

#include <cstdint>
#include <numbers>

namespace golem {

/// For 0 to 180 degrees. A series, since the library's cosine differs between platforms.
constexpr double cosineOf(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    double sum = 1;
    for (int power = 28; power > 0; power -= 2)
        sum = 1 - sum * (radians * radians / (power * (power - 1)));
    return sum;
}

/// An area of the floor. The hero is a point, and the boundary is inside.
struct Shape {
    enum class Form : std::uint8_t { Ring, Strip, Sector };

    Form form = Form::Ring;
    Vec2 origin;
    double inner = 0; ///< Units from the origin at which it begins: 0 makes a ring a disc.
    double outer = 0;
    Vec2 heading;           ///< Of a strip or a sector.
    double halfWidth = 0;   ///< Strip only.
    double edgeCosine = -1; ///< Sector only: of the angle from its heading to either edge.

    static constexpr Shape disc(Vec2 centre, double radius) { return {Form::Ring, centre, 0, radius}; }
    static constexpr Shape ring(Vec2 centre, double inner, double outer) {
        return {Form::Ring, centre, inner, outer};
    }
    static constexpr Shape strip(Vec2 start, Vec2 heading, double reach, double width) {
        return {Form::Strip, start, 0, reach, heading, width / 2};
    }
    static constexpr Shape sector(Vec2 centre, Vec2 heading, double radius, double degrees) {
        return {Form::Sector, centre, 0, radius, heading, 0, cosineOf(degrees / 2)};
    }

    bool contains(Vec2 point) const {
        const Vec2 offset = point - origin;
        const double along = form == Form::Strip ? dot(offset, heading) : length(offset);
        const double across = form == Form::Strip ? std::abs(dot(offset, rightOf(heading))) : 0;
        if (form == Form::Sector && dot(offset, heading) < along * edgeCosine - distanceTolerance)
            return false;
        return along >= inner - distanceTolerance && along <= outer + distanceTolerance &&
               across <= halfWidth + distanceTolerance;
    }

    bool operator==(const Shape&) const = default;
};

} // namespace golem
