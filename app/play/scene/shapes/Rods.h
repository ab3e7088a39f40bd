#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// An open tube through `path`, tapering from one radius to the other. A last radius of 0 makes a spike.
Mesh rods(std::span<const Point> path, float firstRadius, float lastRadius, Paint paint, int sides = 4);
Mesh rods(std::initializer_list<Point> path, float firstRadius, float lastRadius, Paint paint, int sides = 4);

/// A convex face that shows from both sides.
Mesh leaf(std::initializer_list<Point> corners, Paint paint);

/// A curve from `from` to `to` that is drawn toward `pull`.
Polygon curve(Point from, Point pull, Point to, int steps);

QMatrix4x4 scaled(QMatrix4x4 place, Point factors);
QMatrix4x4 scaled(const QMatrix4x4& place, float factor);

} // namespace golem::art
