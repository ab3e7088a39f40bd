#include "app/duel/scene/bodies/Sculptor.h"

#include "app/play/scene/rigs/Box.h"
#include "app/play/scene/shapes/Pruning.h"

namespace golem::art {
namespace {

/// A jagged line across a face, widest in its middle.
Mesh crackAcross(const Polygon& face, Dice& dice) {
    const Point normal = normalOf(face);
    const Point centre = centreOf(face);
    const std::size_t far = face.size() / 2;
    const Point from = blend(face[0], face[1], dice.between(0.2F, 0.8F));
    const Point to = blend(face[far], face[(far + 1) % face.size()], dice.between(0.2F, 0.8F));
    const Point side = Point::crossProduct(normal, to - from).normalized();
    const float jag = dice.about(0.1F) + 0.1F;
    const std::array path{from, blend(from, centre, 0.6F) + side * jag, blend(centre, to, 0.3F) - side * jag,
                          to};
    constexpr std::array widths{0.012F, 0.04F, 0.032F, 0.012F};
    Mesh crack;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Point a = path[step - 1] + normal * 0.012F;
        const Point b = path[step] + normal * 0.012F;
        crack.addFace(std::array{a - side * widths[step - 1], b - side * widths[step],
                                 b + side * widths[step], a + side * widths[step - 1]},
                      {white * 0.6F, 1});
    }
    return crack;
}

/// Lit from within, with faces in three tones that show through the glow laid over it.
Mesh glittering(Mesh gem) {
    auto corner = gem.vertices.begin();
    for (std::size_t face = 0; face < gem.cornerCounts.size(); ++face)
        for (int count = 0; count < gem.cornerCounts[face]; ++count, ++corner)
            *corner = {corner->position,
                       corner->normal,
                       {white * std::array{0.0F, 1.0F, 0.35F}[face % 3], 1},
                       {1, 0}};
    return gem;
}

} // namespace

Sculptor::Piece& Sculptor::carved(int joint, Point centre, Point halfSize, Carving carving,
                                  const Finish& finish) {
    carving.move(sided(centre, finish.degrees));
    Piece piece{joint + twin, mirrored(centre), (halfSize.x() + halfSize.y() + halfSize.z()) / 3,
                carving.weathered(finish.colour, finish.moss, dice), true};
    for (const Polygon& face : carving.faces)
        if (finish.cracksFrom < 1 && (face[0] - face[face.size() / 2]).length() > 0.55F && dice.chance(0.55F))
            piece.cracks.push_back({finish.cracksFrom + dice.between(0, 0.4F), crackAcross(face, dice)});
    return plan.pieces.emplace_back(std::move(piece));
}

Sculptor::Piece& Sculptor::rock(int joint, Point centre, Point halfSize, const Finish& finish) {
    const int facets = std::clamp(int(halfSize.length() * 12), 8, 24);
    Piece& piece = carved(joint, centre, halfSize, Carving::boulder(halfSize, facets, dice), finish);
    piece.mesh = welded(piece.mesh, 0.07F + 0.12F * piece.radius);
    return piece;
}

Sculptor::Piece& Sculptor::slab(int joint, Point centre, Point halfSize, const Finish& finish) {
    const float thinnest = std::min({halfSize.x(), halfSize.y(), halfSize.z()});
    Piece& piece = carved(joint, centre, halfSize, Carving::block(halfSize, thinnest * 0.36F, dice), finish);
    piece.mesh = welded(piece.mesh, thinnest * 0.36F);
    return piece;
}

Sculptor::Piece& Sculptor::box(int joint, Point centre, Point halfSize, const Finish& finish) {
    return carved(joint, centre, halfSize, Carving::box(halfSize), finish);
}

Sculptor::Piece& Sculptor::shape(int joint, const Mesh& mesh, Point position, Point degrees) {
    Piece piece{joint + twin};
    piece.mesh.add(mottled(mesh, 0.06F, dice), sided(position, degrees));
    Box bounds;
    bounds.add(piece.mesh.vertices.empty() ? mirrored(position) : piece.mesh.vertices.front().position);
    for (const Vertex& corner : piece.mesh.vertices)
        bounds.add(corner.position);
    const Point size = bounds.high - bounds.low;
    piece.centre = bounds.low + size / 2;
    piece.radius = (size.x() + size.y() + size.z()) / 6;
    return plan.pieces.emplace_back(std::move(piece));
}

Sculptor::Piece& Sculptor::rod(int joint, Polygon path, float firstRadius, float lastRadius, Paint paint,
                               int sides) {
    for (Point& point : path)
        point = mirrored(point);
    return shape(joint, rods(path, firstRadius, lastRadius, paint, sides));
}

void Sculptor::light(Piece& piece, const Mesh& mesh, Point position, Point degrees) const {
    piece.lights.add(mesh, sided(position, degrees));
}

void Sculptor::crystal(Piece& piece, Point root, Point degrees, float length) const {
    const float girth = length * 0.2F;
    piece.crystals.push_back(
        {glittering(
             lathe(5, {{0, girth * 0.7F, girth * 0.7F}, {length * 0.68F, girth, girth}, {length}}, {})),
         sided(root, degrees)});
}

BodyPlan Sculptor::finished(Point core) {
    plan.coreGem = glittering(Carving::boulder(core, 20, dice).painted({}));
    return std::move(plan);
}

} // namespace golem::art
