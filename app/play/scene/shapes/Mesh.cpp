#include "app/play/scene/shapes/Mesh.h"

#include <QQuaternion>
#include <QtMath>

#include <numeric>
#include <utility>

namespace golem::art {

void Mesh::addFace(std::span<const Point> corners, Paint paint) {
    const Point normal = normalOf(corners);
    for (const Point corner : corners)
        vertices.push_back({corner, normal, {paint.colour, 1}, {paint.glow, paint.gloss}});
    cornerCounts.push_back(int(corners.size()));
}

void Mesh::addFace(std::initializer_list<Vertex> corners) {
    vertices.insert(vertices.end(), corners);
    cornerCounts.push_back(int(corners.size()));
}

void Mesh::add(const Mesh& part, const QMatrix4x4& place, Tint tint) {
    // Columns in place of QMatrix4x4::map, which tests the matrix's kind for every point.
    const Point x = place.column(0).toVector3D();
    const Point y = place.column(1).toVector3D();
    const Point z = place.column(2).toVector3D();
    const Point origin = place.column(3).toVector3D();
    const QVector4D kept(1 - tint.amount, 1 - tint.amount, 1 - tint.amount, tint.opacity);
    const QVector4D laid(tint.colour * tint.amount, 0);
    const auto turned = [&](Point point) { return x * point.x() + y * point.y() + z * point.z(); };

    const Vertex* next = part.vertices.data();
    for (const int count : part.cornerCounts) {
        const std::span<const Vertex> face(std::exchange(next, next + count), count);
        const Point normal = turned(face[0].normal);
        if (eye && Point::dotProduct(normal, *eye - origin - turned(face[0].position)) <= 0)
            continue;
        for (const Vertex& corner : face)
            vertices.push_back({turned(corner.position) + origin,
                                normal,
                                corner.colour * kept + laid,
                                {std::max(corner.extra.x(), tint.amount), corner.extra.y()}});
        cornerCounts.push_back(count);
    }
}

void Mesh::clear() {
    vertices.clear();
    cornerCounts.clear();
}

QMatrix4x4 placed(Point position, Point degrees) {
    QMatrix4x4 place;
    place.translate(position);
    place.rotate(QQuaternion::fromEulerAngles(degrees));
    return place;
}

QMatrix4x4 standing(Point position, Vec2 facing) {
    return placed(position, {0, float(qRadiansToDegrees(std::atan2(facing.x, facing.z))), 0});
}

Point normalOf(std::span<const Point> corners) {
    Point sum;
    for (std::size_t last = 2; last < corners.size(); ++last)
        sum += Point::crossProduct(corners[last - 1] - corners[0], corners[last] - corners[0]);
    // Scaled up, since QVector3D takes a very short vector for zero.
    return (sum * 1e4F).normalized();
}

Point centreOf(std::span<const Point> corners) {
    return std::accumulate(corners.begin(), corners.end(), Point()) / float(corners.size());
}

} // namespace golem::art
