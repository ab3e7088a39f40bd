#include "app/play/scene/shapes/Carving.h"

namespace golem::art {
namespace {

/// Orders points that lie on a convex outline anticlockwise about `normal`.
Polygon outline(Polygon points, Point normal) {
    const Point centre = centreOf(points);
    const Point across = points[0] - centre;
    const Point along = Point::crossProduct(normal, across);
    std::ranges::sort(points, {}, [&](Point point) {
        return std::atan2(Point::dotProduct(point - centre, along),
                          Point::dotProduct(point - centre, across));
    });
    return points;
}

} // namespace

Carving Carving::box(Point halfSize) {
    Carving box;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            Point out;
            Point u;
            Point v;
            out[axis] = side;
            u[(axis + 1) % 3] = side;
            v[(axis + 2) % 3] = 1;
            box.faces.push_back({(out - u - v) * halfSize, (out + u - v) * halfSize, (out + u + v) * halfSize,
                                 (out - u + v) * halfSize});
        }
    }
    return box;
}

Carving Carving::block(Point halfSize, float bevel, Dice& dice) {
    Carving block = box(halfSize);
    for (int edge = 0; edge < 12; ++edge) {
        Point corner;
        corner[edge % 3] = edge & 1 ? 1 : -1;
        corner[(edge + 1) % 3] = edge < 6 ? 1 : -1;
        const Point normal = (corner + dice.inBox(0.05F)).normalized();
        block.cut(normal, Point::dotProduct(normal, corner * halfSize) - bevel * dice.between(0.6F, 1.4F));
    }
    return block;
}

Carving Carving::boulder(Point halfSize, int facets, Dice& dice) {
    constexpr double goldenTurn = 0.381966; // Spreads the cuts evenly over a sphere.
    Carving rock = box(halfSize * 1.15F);
    const float start = dice.between(0, 1);
    for (int facet = 0; facet < facets; ++facet) {
        const float rise = 1 - (2 * float(facet) + 1) / float(facets);
        const Point even = around(start + facet * goldenTurn) * std::sqrt(1 - rise * rise) + up * rise;
        const Point normal = ((even + dice.inBox(0.2F)) / halfSize).normalized();
        rock.cut(normal, (normal * halfSize).length() * dice.between(0.88F, 1));
    }
    return rock;
}

Carving& Carving::cut(Point normal, float distance) {
    Polygon rim;
    for (Polygon& face : faces) {
        Polygon kept;
        Point from = face.back();
        for (const Point to : face) {
            const float fromOver = Point::dotProduct(from, normal) - distance;
            const float toOver = Point::dotProduct(to, normal) - distance;
            if ((fromOver > 0) != (toOver > 0)) {
                kept.push_back(blend(from, to, fromOver / (fromOver - toOver)));
                if (toOver > 0) // The next face meets the same point on its way in.
                    rim.push_back(kept.back());
            }
            if (toOver <= 0)
                kept.push_back(to);
            from = to;
        }
        face = std::move(kept);
    }
    std::erase_if(faces, [](const Polygon& face) { return face.size() < 3; });
    if (rim.size() >= 3)
        faces.push_back(outline(std::move(rim), normal));
    return *this;
}

Carving& Carving::move(const QMatrix4x4& place) {
    for (Polygon& face : faces)
        for (Point& corner : face)
            corner = place.map(corner);
    return *this;
}

Mesh Carving::painted(Paint paint) const {
    Mesh mesh;
    for (const Polygon& face : faces)
        mesh.addFace(face, paint);
    return mesh;
}

Mesh Carving::weathered(Colour stone, float moss, Dice& dice, Colour cover) const {
    Mesh mesh;
    for (const Polygon& face : faces) {
        const float rise = normalOf(face).y();
        const Colour base = rise > 0.55F && dice.chance(moss) ? cover : stone;
        mesh.addFace(face, {(base + dice.inBox(0.008F)) * (dice.between(0.88F, 1.08F) + 0.08F * rise)});
    }
    return mesh;
}

Mesh lathe(int sides, std::initializer_list<Hoop> hoops, Paint paint) {
    Mesh mesh;
    Polygon below;
    for (const Hoop& hoop : hoops) {
        Polygon corners;
        for (int side = 0; side < sides; ++side)
            corners.push_back(around(double(side) / sides) * Point(hoop.halfWidth, 0, hoop.halfDepth) +
                              Point(0, hoop.y, hoop.z));
        if (below.empty())
            mesh.addFace(Polygon(corners.rbegin(), corners.rend()), paint);
        for (std::size_t side = 0; side < below.size(); ++side) {
            const std::size_t next = (side + 1) % below.size();
            mesh.addFace(std::array{below[side], below[next], corners[next], corners[side]}, paint);
        }
        below = std::move(corners);
    }
    mesh.addFace(below, paint);
    return mesh;
}

Mesh mottled(Mesh mesh, float spread, Dice& dice) {
    auto corner = mesh.vertices.begin();
    for (const int count : mesh.cornerCounts) {
        const float shade = 1 + dice.about(spread);
        for (const auto end = corner + count; corner != end; ++corner)
            corner->colour *= QVector4D(shade, shade, shade, 1);
    }
    return mesh;
}

} // namespace golem::art
