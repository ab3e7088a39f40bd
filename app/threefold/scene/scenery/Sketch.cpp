#include "app/threefold/scene/scenery/Sketch.h"

#include <map>

namespace golem::art::side {
namespace {

/// Each letter's strokes, as runs of the keys of a number pad: 7 is top left and 3 bottom right.
const std::map<char, std::string_view> letters{
    {'A', "14863 46"}, {'B', "1785 4631"}, {'D', "178621"}, {'E', "9713 45"}, {'H', "71 93 46"},
    {'I', "82"},       {'L', "713"},       {'M', "17593"},  {'N', "1739"},    {'O', "79317"},
    {'P', "17964"},    {'R', "17964 53"},  {'S', "974631"}, {'T', "79 82"},   {'W', "71539"},
    {'2', "796413"},   {'4', "746 93"},    {'Y', "759 52"}, {' ', ""}};

/// Where a corner lies in its tiling, seen from the side that its face looks to.
QVector2D cellOf(const Vertex& corner, const Tiling& tiling) {
    const Point place = corner.position;
    const QVector2D units = std::abs(corner.normal.y()) > 0.6F   ? QVector2D(place.x(), place.z())
                            : std::abs(corner.normal.x()) > 0.7F ? QVector2D(place.z(), place.y())
                                                                 : QVector2D(place.x(), place.y());
    return units / tiling.cell + QVector2D(0, tiling.wobble * wave(units.x() / 8 + units.y() * 0.13));
}

} // namespace

void Sketch::moveTo(Point origin, Point degrees, float scale) {
    m_place = scaled(placed(origin, degrees), scale);
}

void Sketch::add(const Mesh& mesh, const QMatrix4x4& place, const Tiling& tiling) {
    m_solids.add(mesh, m_place * place);
    for (const Vertex& corner : mesh.vertices)
        m_tilings.push_back({tiling.cell.isNull() ? QVector2D() : cellOf(corner, tiling), tiling});
}

void Sketch::shape(Polygon corners, Paint paint, const Tiling& tiling) {
    if (Point::dotProduct(normalOf(corners), {0, 1, 1}) < 0)
        std::ranges::reverse(corners);
    Mesh mesh;
    mesh.addFace(corners, paint);
    add(mesh, {}, tiling);
}

void Sketch::grid(Point corner, Point along, Point across, Paint paint, const Tiling& tiling) {
    const auto pieces = [&](Point side) {
        return paint.glow < 1 ? std::max(1.0F, std::round(side.length() / m_step)) : 1;
    };
    const float columns = pieces(along);
    const float rows = pieces(across);
    const auto node = [&](int column, int row) {
        return corner + along * float(column) / columns + across * float(row) / rows;
    };
    Mesh mesh;
    for (int row = 0; row < int(rows); ++row)
        for (int column = 0; column < int(columns); ++column)
            mesh.addFace(Polygon{node(column, row), node(column + 1, row), node(column + 1, row + 1),
                                 node(column, row + 1)},
                         paint);
    add(mesh, {}, tiling);
}

void Sketch::wall(Patch patch, float z, Paint paint, const Tiling& tiling) {
    grid({patch.left, patch.bottom, z}, {patch.right - patch.left, 0, 0}, up * (patch.top - patch.bottom),
         paint, tiling);
}

void Sketch::floor(Patch patch, float y, Paint paint, const Tiling& tiling) {
    grid({patch.left, y, patch.top}, {patch.right - patch.left, 0, 0}, {0, 0, patch.bottom - patch.top},
         paint, tiling);
}

void Sketch::box(Patch front, float back, float z, Paint paint, const Tiling& tiling) {
    const Point rise = up * (front.top - front.bottom);
    wall(front, z, paint, tiling);
    floor({front.left, back, front.right, z}, front.top, paint);
    grid({front.left, front.bottom, back}, {0, 0, z - back}, rise, paint, tiling);
    grid({front.right, front.bottom, z}, {0, 0, back - z}, rise, paint, tiling);
}

void Sketch::gradient(Patch patch, float z, Colour foot, Colour head) {
    const std::size_t first = m_solids.vertices.size();
    wall(patch, z, {foot, 1});
    for (Vertex& corner : std::span(m_solids.vertices).subspan(first + 2))
        corner.colour = {head, 1};
}

void Sketch::oval(Point centre, float halfWidth, float halfHeight, Paint paint, int sides) {
    Polygon rim;
    for (int side = 0; side < sides; ++side) {
        const Point spoke = around(double(side) / sides);
        rim.push_back(centre + Point(spoke.z() * halfWidth, spoke.x() * halfHeight, 0));
    }
    shape(rim, paint);
}

void Sketch::line(Point from, Point to, float halfWidth, Paint paint) {
    const Point along = (to - from).normalized() * halfWidth;
    const Point across(-along.y(), along.x(), 0);
    shape({from - along - across, to + along - across, to + along + across, from - along + across}, paint);
}

void Sketch::write(std::string_view words, Point centre, float height, Paint paint) {
    const float pitch = height * 0.92F;
    centre -= Point(pitch * float(words.size() - 1) / 2, 0, 0);
    const auto node = [&](char key) {
        const auto [row, column] = std::div(key - '1', 3);
        return centre + Point(0.29F * float(column - 1), 0.5F * float(row - 1), 0) * height;
    };
    for (const char letter : words) {
        const std::string_view keys = letters.at(letter);
        for (std::size_t key = 1; key < keys.size(); ++key)
            if (keys[key - 1] != ' ' && keys[key] != ' ')
                line(node(keys[key - 1]), node(keys[key]), height * 0.065F, paint);
        centre += Point(pitch, 0, 0);
    }
}

void Sketch::lantern(Point position, Colour colour, float reach) {
    m_lanterns.push_back({m_place.map(position), colour, reach});
}

void Sketch::glow(Mesh& into, Point centre, Point axis, Point otherAxis, Ink ink) const {
    const Viewpoint unused;
    Brush(into, unused).pool(m_place.map(centre), m_place.mapVector(axis), m_place.mapVector(otherAxis), ink);
}

void Sketch::halo(Point centre, float halfWidth, float halfHeight, Ink ink) {
    glow(m_glows, centre, {halfWidth, 0, 0}, up * halfHeight, ink);
}

void Sketch::haze(Point centre, Point axis, Point otherAxis, Ink ink) {
    glow(m_haze, centre, axis, otherAxis, ink);
}

Layer Sketch::finished(Lighting lighting, Fog fog) const {
    // The neighbouring tiles' lanterns shine in too, so that no light ends at a tile's edge.
    for (const float shift : {-tileWidth, 0.0F, tileWidth})
        for (const Lantern& lantern : m_lanterns)
            lighting.lanterns.push_back(
                {lantern.position + Point(shift, 0, 0), lantern.colour, lantern.reach});

    std::array<Mesh, 2> meshes; // Plain, and tiled.
    std::array<std::vector<Point>, 2> normals;
    int first = 0;
    for (const int count : m_solids.cornerCounts) {
        const Tiling& tiling = m_tilings[first].tiling;
        const std::size_t kind = tiling.cell.isNull() ? 0 : 1;
        const Point normal = m_solids.vertices[first].normal.normalized();
        for (int index = first; index < first + count; ++index) {
            const Vertex& corner = m_solids.vertices[index];
            const Colour colour = Lighting::shown(corner, lighting.daylight(normal),
                                                  lighting.lanternLight(corner.position, normal));
            const float fogged = fog.amount * ramp(fog.head, fog.foot, corner.position.y());
            meshes[kind].vertices.push_back(
                {corner.position,
                 {tiling.joint, tiling.stagger},
                 {blend(colour, fog.colour, fogged), kind == 0 ? 1 : tiling.variety * (1 - fogged)},
                 m_tilings[index].cell});
        }
        meshes[kind].cornerCounts.push_back(count);
        normals[kind].push_back(normal);
        first += count;
    }
    const auto twoSided = [](const Mesh& mesh) {
        return Faces(mesh, std::vector<Point>(mesh.cornerCounts.size()));
    };
    return {
        {meshes[0], normals[0]}, {meshes[1], normals[1]}, twoSided(m_glows), twoSided(m_haze), m_lanterns};
}

} // namespace golem::art::side
