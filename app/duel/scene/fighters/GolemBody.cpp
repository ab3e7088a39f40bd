#include "app/duel/scene/fighters/GolemBody.h"

#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Pruning.h"

namespace golem::art {
namespace {

using Stone = GolemBody::Stone;
using enum GolemBody::Joint;

constexpr Colour greenstone = rgb(0x7f9583);
constexpr Colour darkStone = rgb(0x4d5c58);
constexpr Colour paleStone = rgb(0x9aaa94);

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

struct Sculptor {
    std::vector<Stone>& stones;
    Dice dice{41};
    int twin = 0; ///< 1 while shaping the right side.

    Point mirrored(Point point) const { return twin ? point * Point(-1, 1, 1) : point; }

    struct Finish {
        Colour colour = greenstone;
        float moss = 0;
        float cracksFrom = 2; ///< The share of health lost at which it begins to crack.
        Point degrees;
    };

    Stone& add(int joint, Point centre, Point halfSize, Carving shape, const Finish& finish) {
        centre = mirrored(centre);
        shape.move(placed(centre, twin ? finish.degrees * Point(1, -1, -1) : finish.degrees));
        Stone stone{joint + twin, centre, (halfSize.x() + halfSize.y() + halfSize.z()) / 3,
                    shape.weathered(finish.colour, finish.moss, dice)};
        for (const Polygon& face : shape.faces)
            if (finish.cracksFrom < 1 && (face[0] - face[face.size() / 2]).length() > 0.55F &&
                dice.chance(0.55F))
                stone.cracks.push_back({finish.cracksFrom + dice.between(0, 0.4F), crackAcross(face, dice)});
        return stones.emplace_back(std::move(stone));
    }

    Stone& rock(int joint, Point centre, Point halfSize, const Finish& finish) {
        const int facets = std::clamp(int(halfSize.length() * 12), 8, 24);
        Stone& stone = add(joint, centre, halfSize, Carving::boulder(halfSize, facets, dice), finish);
        stone.mesh = welded(stone.mesh, 0.07F + 0.12F * stone.radius);
        return stone;
    }

    Stone& slab(int joint, Point centre, Point halfSize, const Finish& finish) {
        const float thinnest = std::min({halfSize.x(), halfSize.y(), halfSize.z()});
        Stone& stone = add(joint, centre, halfSize, Carving::block(halfSize, thinnest * 0.36F, dice), finish);
        stone.mesh = welded(stone.mesh, thinnest * 0.36F);
        return stone;
    }

    void crystal(Stone& stone, Point root, Point degrees, float length) const {
        const float girth = length * 0.2F;
        const QMatrix4x4 place = placed(mirrored(root), twin ? degrees * Point(1, -1, -1) : degrees);
        stone.crystals.push_back(
            {glittering(
                 lathe(5, {{0, girth * 0.7F, girth * 0.7F}, {length * 0.68F, girth, girth}, {length}}, {})),
             place});
    }

    void trunk() {
        rock(Pelvis, {0, 0, 0}, {1.1F, 0.6F, 0.8F}, {darkStone});
        slab(Pelvis, {0, -0.25F, 0.72F}, {0.42F, 0.5F, 0.16F}, {.degrees = {-10, 0, 0}});
        rock(Torso, {0, 0.4F, 0.15F}, {1.15F, 0.8F, 0.95F}, {greenstone * 0.75F, 0, 0.2F});
        rock(Torso, {0, 1.75F, -0.05F}, {1.8F, 1.25F, 1.15F}, {greenstone * 0.68F, 0.3F, 0.02F}).shadow =
            1.9F;
        Stone& hump = rock(Torso, {0, 2.7F, -0.55F}, {1.4F, 1.05F, 1.05F}, {greenstone, 0.95F, 0.3F});
        crystal(hump, {0.35F, 3.4F, -0.7F}, {-14, 0, -14}, 1.05F);
        crystal(hump, {-0.3F, 3.4F, -0.6F}, {-8, 0, 22}, 0.75F);
        crystal(hump, {0, 2.9F, -1.3F}, {-58, 0, 5}, 0.9F);
        rock(Torso, {0, 1.4F, -0.95F}, {1.0F, 0.9F, 0.5F}, {greenstone, 0.5F, 0.3F});
        rock(Torso, GolemBody::core - Point(0, 0, 0.25F), {0.72F, 0.72F, 0.3F}, {rgb(0x1c2226)});
    }

    void head() {
        Stone& skull = rock(Head, {0, 0.12F, 0.1F}, {0.6F, 0.52F, 0.56F}, {paleStone * 0.9F, 0.7F});
        for (const float side : {1.0F, -1.0F})
            skull.lights.add(Carving::box({0.14F, 0.06F, 0.08F}).painted({white}),
                             placed({0.25F * side, 0.1F, 0.62F}, {0, 16 * side, 16 * side}));
        slab(Head, {0, 0.08F, 0.5F}, {0.46F, 0.16F, 0.14F}, {rgb(0x161b1d)});
        slab(Head, {0.28F, 0.31F, 0.56F}, {0.34F, 0.12F, 0.22F}, {paleStone, 0, 2, {10, 12, 16}});
        slab(Head, {-0.28F, 0.31F, 0.56F}, {0.34F, 0.12F, 0.22F}, {paleStone, 0, 2, {10, -12, -16}});
        Stone& jaw = slab(Jaw, {0, -0.3F, 0.42F}, {0.52F, 0.2F, 0.38F}, {paleStone * 0.92F});
        for (const float side : {1.0F, -1.0F})
            jaw.mesh.add(lathe(4, {{0, 0.11F, 0.11F}, {0.32F}}, {rgb(0xd9dcc4)}),
                         placed({0.38F * side, -0.18F, 0.68F}, {8, 0, -14 * side}));
    }

    void arm() {
        slab(Plate, {-0.46F, 0.08F, 0.3F}, {0.5F, 0.6F, 0.2F}, {paleStone, 0, 0.01F, {4, 14, 7}});
        rock(Shoulder, {0.15F, 0.35F, 0}, {1.12F, 0.98F, 1.08F}, {greenstone, 0.9F, 0.12F});
        crystal(stones.back(), {0.6F, 0.8F, -0.2F}, {-8, 0, -38}, twin ? 0.9F : 1.1F);
        rock(Shoulder, {0.2F, 1.15F, 0.2F}, {0.55F, 0.42F, 0.6F}, {paleStone * 0.9F, 0.8F}).lostAt = 1 + twin;
        slab(Shoulder, {0.5F, 0.25F, 0.95F}, {0.55F, 0.5F, 0.2F}, {paleStone, 0.3F, 2, {-8, 24, -12}})
            .lostAt = 3 + twin;
        slab(Shoulder, {1.2F, 0.1F, 0}, {0.2F, 0.55F, 0.6F}, {paleStone * 0.95F, 0.3F, 2, {0, 0, 14}})
            .lostAt = 5 + twin;
        rock(UpperArm, {0, -0.95F, 0}, {0.58F, 0.85F, 0.6F}, {greenstone * 0.82F, 0, 0.35F});
        rock(Forearm, {0, 0, 0}, {0.46F, 0.46F, 0.46F}, {darkStone});
        rock(Forearm, {0, -0.85F, 0}, {0.76F, 0.85F, 0.76F}, {greenstone, 0.4F, 0.3F});
        Stone& fist = rock(Fist, {0, 0.05F, 0}, {0.9F, 0.74F, 0.84F}, {paleStone * 0.92F, 0, 0.45F});
        fist.shadow = 0.9F;
        fist.lights.add(lathe(7, {{0.6F, 0.7F, 0.7F}, {0.7F, 0.7F, 0.7F}}, {white}));
        for (int finger = 0; finger < 3; ++finger)
            slab(Fist, {0.5F * float(finger - 1), -0.42F, 0.42F}, {0.25F, 0.42F, 0.42F},
                 {paleStone, 0, 2, {-14, 0, 6 * float(finger - 1)}});
        rock(Fist, {-0.82F, -0.1F, 0.25F}, {0.28F, 0.42F, 0.32F}, {paleStone});
    }

    void leg() {
        rock(Thigh, {0, -0.35F, 0}, {0.62F, 0.68F, 0.64F}, {greenstone * 0.85F, 0, 0.5F});
        rock(Shin, {0, -0.45F, 0}, {0.62F, 0.6F, 0.62F}, {greenstone * 0.9F, 0.3F, 0.55F});
        rock(Shin, {0, 0, 0.42F}, {0.36F, 0.36F, 0.26F}, {paleStone * 0.9F});
        slab(Foot, {0, -0.12F, 0.15F}, {0.64F, 0.28F, 0.72F}, {greenstone * 0.85F, 0.3F}).shadow = 0.6F;
        for (int toe = 0; toe < 3; ++toe)
            rock(Foot, {0.4F * float(toe - 1), -0.2F, 0.88F}, {0.22F, 0.2F, 0.26F}, {paleStone * 0.9F});
    }
};

} // namespace

QMatrix4x4 GolemBody::Crystal::grown(float stages) const {
    QMatrix4x4 longer = place;
    longer.scale(1 + 0.3F * stages, 1 + 0.4F * stages, 1 + 0.3F * stages);
    return longer;
}

const GolemBody& GolemBody::built() {
    static const GolemBody body;
    return body;
}

GolemBody::GolemBody() {
    Sculptor sculptor{stones};
    sculptor.trunk();
    sculptor.head();
    for (const int twin : {0, 1}) {
        sculptor.twin = twin;
        sculptor.arm();
        sculptor.leg();
    }
    for (Stone& stone : stones) {
        stone.exposed = stone.mesh;
        for (const Stone& other : stones)
            if (&other != &stone && other.joint == stone.joint && other.lostAt == 0)
                stone.exposed = uncovered(stone.exposed, other.mesh);
    }
    coreGem = glittering(Carving::boulder({0.44F, 0.5F, 0.36F}, 20, sculptor.dice).painted({}));
}

} // namespace golem::art
