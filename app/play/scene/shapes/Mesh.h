#pragma once

#include "game/core/Vec2.h"

#include <QMatrix4x4>
#include <QVector2D>

#include <optional>
#include <span>
#include <vector>

namespace golem::art {

using Point = QVector3D;
using Polygon = std::vector<Point>;
/// Red, green and blue as displayed, from 0 to 1.
using Colour = QVector3D;

constexpr Colour rgb(unsigned hex) {
    return {float(hex >> 16) / 255, float(hex >> 8 & 255) / 255, float(hex & 255) / 255};
}

constexpr Colour white(1, 1, 1);
constexpr Point up(0, 1, 0);

constexpr Point at(Vec2 spot, double height = 0) {
    return {float(spot.x), float(height), float(spot.z)};
}

struct Vertex {
    Point position;
    Point normal;
    QVector4D colour;
    /// Solids: how much it lights itself, and its gloss. The floor and glows have their own uses.
    QVector2D extra;
};

struct Paint {
    Colour colour;
    float glow = 0;
    float gloss = 0;
};

/// A glowing colour laid over a mesh's own.
struct Tint {
    Colour colour;
    float amount = 0;
    float opacity = 1;
};

/// Convex faces that share no corners, so that each is flat and has its own colour.
struct Mesh {
    /// `corners` run anticlockwise round a convex face.
    void addFace(std::span<const Point> corners, Paint paint);
    void addFace(std::initializer_list<Vertex> corners);
    void add(const Mesh& part, const QMatrix4x4& place = {}, Tint tint = {});
    void clear();

    std::vector<Vertex> vertices;
    std::vector<int> cornerCounts; ///< Of each face in turn.
    /// If it is set, add() leaves out the faces that look away from here.
    std::optional<Point> eye;
};

/// Moves to `position`, having turned by degrees of pitch (about x), yaw (y) and roll (z).
QMatrix4x4 placed(Point position, Point degrees = {});
/// Stands a figure, modelled facing +z, on the floor.
QMatrix4x4 standing(Point position, Vec2 facing);

Point normalOf(std::span<const Point> corners);
Point centreOf(std::span<const Point> corners);

} // namespace golem::art
