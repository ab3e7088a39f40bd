#include "app/meshes/shapes/Mesh.h"

#include <QQuaternion>
#include <QtMath>

#include <numeric>

namespace golem::art {

void Mesh::addFace(std::span<const Point> corners, Paint paint) {
    const Point normal = normalOf(corners);
    for (std::size_t last = 2; last < corners.size(); ++last)
        for (const Point corner : {corners[0], corners[last - 1], corners[last]})
            vertices.push_back({corner, normal, {paint.colour, 1}, {paint.glow, paint.gloss}});
}

void Mesh::add(const Mesh& part, const QMatrix4x4& place, Wash wash) {
    // Columns in place of QMatrix4x4::map, which tests the matrix's kind for every point.
    const Point x = place.column(0).toVector3D();
    const Point y = place.column(1).toVector3D();
    const Point z = place.column(2).toVector3D();
    const Point origin = place.column(3).toVector3D();
    const QVector4D kept(1 - wash.amount, 1 - wash.amount, 1 - wash.amount, wash.opacity);
    const QVector4D laid(wash.colour * wash.amount, 0);
    const std::size_t first = vertices.size();
    vertices.insert(vertices.end(), part.vertices.begin(), part.vertices.end());
    for (Vertex& vertex : std::span(vertices).subspan(first)) {
        const Point p = vertex.position;
        const Point n = vertex.normal;
        vertex.position = x * p.x() + y * p.y() + z * p.z() + origin;
        vertex.normal = x * n.x() + y * n.y() + z * n.z();
        vertex.colour = vertex.colour * kept + laid;
        vertex.extra.setX(std::max(vertex.extra.x(), wash.amount));
    }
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
