#pragma once

#include "game/core/Vec2.h"

namespace golem {

/// A point or direction in the air: y is the height above the floor.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
};

constexpr Vec3 above(Vec2 spot, double height) {
    return {spot.x, height, spot.z};
}

constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vec3 normalised(Vec3 v) {
    return v * (1 / std::sqrt(dot(v, v)));
}

} // namespace golem
