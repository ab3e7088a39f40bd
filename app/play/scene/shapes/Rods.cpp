#include "app/play/scene/shapes/Rods.h"

#include "app/play/scene/shapes/Easing.h"

#include <array>

namespace golem::art {

Mesh rods(std::span<const Point> path, float firstRadius, float lastRadius, Paint paint, int sides) {
    Mesh mesh;
    mesh.vertices.reserve(4 * path.size() * sides);
    Polygon below(sides);
    Polygon ring(sides);
    Point across(0.83F, 0.11F, 0.55F); // Carried from joint to joint, so that the tube does not twist.
    const std::size_t last = path.size() - 1;
    for (std::size_t joint = 0; joint <= last; ++joint) {
        const Point along = (path[std::min(joint + 1, last)] - path[joint > 0 ? joint - 1 : 0]).normalized();
        across = (across - along * Point::dotProduct(across, along)).normalized();
        const Point other = Point::crossProduct(along, across);
        const float radius = blend(firstRadius, lastRadius, float(joint) / float(last));
        for (int side = 0; side < sides; ++side) {
            const Point spoke = around(double(side) / sides) * radius;
            ring[side] = path[joint] + across * spoke.z() + other * spoke.x();
        }
        for (int side = 0; side < sides && joint > 0; ++side) {
            const int next = (side + 1) % sides;
            const std::array corners{below[side], below[next], ring[next], ring[side]};
            mesh.addFace(std::span(corners).first(radius > 0 ? 4 : 3), paint);
        }
        below.swap(ring);
    }
    return mesh;
}

Mesh rods(std::initializer_list<Point> path, float firstRadius, float lastRadius, Paint paint, int sides) {
    return rods(std::span(path), firstRadius, lastRadius, paint, sides);
}

Mesh leaf(std::initializer_list<Point> corners, Paint paint) {
    Mesh mesh;
    mesh.addFace(std::span(corners), paint);
    mesh.addFace(Polygon(std::rbegin(corners), std::rend(corners)), paint);
    return mesh;
}

Polygon curve(Point from, Point pull, Point to, int steps) {
    Polygon path;
    for (int step = 0; step <= steps; ++step) {
        const float share = float(step) / float(steps);
        path.push_back(blend(blend(from, pull, share), blend(pull, to, share), share));
    }
    return path;
}

QMatrix4x4 scaled(QMatrix4x4 place, Point factors) {
    place.scale(factors);
    return place;
}

QMatrix4x4 scaled(const QMatrix4x4& place, float factor) {
    return scaled(place, {factor, factor, factor});
}

} // namespace golem::art
