#pragma once

#include "game/core/Shape.h"

namespace golem {

/// A rotation on the floor. A positive angle turns to the right.
struct Turn {
    double cosine = 1;
    double sine = 0;

    /// For -360 to 360 degrees.
    static constexpr Turn of(double degrees) {
        if (degrees < 0)
            return of(-degrees).back();
        if (degrees > 180)
            return of(360 - degrees).back();
        if (degrees == 0)
            return {};
        return {cosineOf(degrees), cosineOf(degrees < 90 ? 90 - degrees : degrees - 90)};
    }

    constexpr Turn back() const { return {cosine, -sine}; }
    constexpr Vec2 operator()(Vec2 v) const { return v * cosine + rightOf(v) * sine; }
    bool operator==(const Turn&) const = default;
};

/// The direction `from`, turned toward the direction `to` by no more than `most`, which is half a turn or
/// less.
inline Vec2 turnedToward(Vec2 from, Vec2 to, Turn most) {
    if (dot(from, to) >= most.cosine)
        return to;
    return direction((dot(rightOf(from), to) < 0 ? most.back() : most)(from), to);
}

} // namespace golem
