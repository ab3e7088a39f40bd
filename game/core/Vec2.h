#pragma once

#include <cmath>

namespace golem {

/// A point or direction on the floor, in arena units. Seen from above, x runs right and z runs down.
struct Vec2 {
    double x = 0;
    double z = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, z + other.z}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, z - other.z}; }
    constexpr Vec2 operator-() const { return {-x, -z}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, z * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, z / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    bool operator==(const Vec2&) const = default;
};

/// Units. Absorbs the rounding of summed steps, so that "within" includes the boundary.
constexpr double distanceTolerance = 1e-9;

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.z * b.z;
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

constexpr bool within(Vec2 a, Vec2 b, double radius) {
    const double reach = radius + distanceTolerance;
    return dot(a - b, a - b) <= reach * reach;
}

constexpr Vec2 rightOf(Vec2 forward) {
    return {-forward.z, forward.x};
}

constexpr Vec2 mix(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

/// `v` at length 1, or `fallback` if it is too short to have a direction.
inline Vec2 direction(Vec2 v, Vec2 fallback) {
    const double size = length(v);
    return size > distanceTolerance ? v / size : fallback;
}

inline Vec2 limited(Vec2 v, double longest) {
    return dot(v, v) > longest * longest ? v * (longest / length(v)) : v;
}

} // namespace golem
