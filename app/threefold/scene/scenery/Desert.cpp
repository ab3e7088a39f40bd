#include "app/threefold/scene/scenery/Streets.h"

namespace golem::art::side {
namespace {

constexpr Point moon(3.3F, 4.9F, 0.3F);
constexpr float moonRadius = 2.45F;

struct Dunes {
    int seed = 0;
    int count = 0;
    float lowest = 0;
    float highest = 0;
    Colour moonlit;
    Colour shaded;
};

/// Each dune has a winding crest, with the moon on its right side.
Sketch drawDunes(const Dunes& dunes) {
    constexpr int rows = 6;
    Sketch sketch;
    Dice dice(dunes.seed);
    const float pitch = tileWidth / float(dunes.count);
    for (int dune = 0; dune < dunes.count; ++dune) {
        sketch.moveTo({pitch * (float(dune) + dice.about(0.2F)), 0, dune % 2 ? 0.3F : 0});
        const float top = dice.between(dunes.lowest, dunes.highest);
        const float winding = dice.between(0.5F, 1);
        const auto row = [&](int index) {
            const float down = std::pow(float(index) / rows, 1.7F);
            const float y = blend(top, flatFoot - 0.2F, down);
            const float spread = pitch * (0.8F * std::pow(down, 0.62F) + 0.15F * down * down * down);
            return std::array{Point(-spread * 0.85F, y, 0),
                              Point(spread * winding * (0.5F * wave(std::sqrt(down) * 0.9) - 0.05F), y, 0),
                              Point(spread * 1.15F, y, 0)};
        };
        for (int index = 0; index < rows; ++index) {
            const std::array upper = row(index);
            const std::array lower = row(index + 1);
            sketch.shape({lower[0], lower[1], upper[1], upper[0]}, {dunes.shaded});
            sketch.shape({lower[1], lower[2], upper[2], upper[1]}, {dunes.moonlit});
        }
    }
    return sketch;
}

Layer buildPyramids() {
    Sketch sketch = drawDunes({3, 7, 3.7F, 4.2F, rgb(0x8c90c4), rgb(0x4d5694)});
    for (const auto& [x, size] :
         {std::pair(-5.5F, 3.3F), std::pair(-2.2F, 2.2F), std::pair(12.0F, 2.9F), std::pair(27.0F, 3.5F)}) {
        sketch.moveTo({x, 2.6F, -0.3F}, {}, size * 0.9F);
        sketch.shape({{-1.15F, 0, 0}, {0.3F, 0, 0}, up}, {rgb(0x39447f)});
        sketch.shape({{0.3F, 0, 0}, {1.15F, 0, 0}, up}, {rgb(0x7580b8)});
    }
    return sketch.finished({}, {rgb(0x8c8cc0), 0.6F, 2.4F, 5});
}

/// The swords of giants, and the ribs and hand of one.
Layer buildBattlefield() {
    Sketch sketch = drawDunes({8, 6, 3.3F, 4, rgb(0xb498c0), rgb(0x433c78)});
    const Paint dark{rgb(0x2c2c60)};
    const Paint edge{rgb(0x5a5c9a)};
    for (const auto& [x, lean] : {std::pair(6.5F, -14.0F), std::pair(21.0F, 11.0F), std::pair(23.0F, -24.0F),
                                  std::pair(40.0F, 8.0F)}) {
        sketch.moveTo({x, flatFoot, -0.3F}, {0, 0, lean}, 1.15F - std::abs(lean) / 50);
        sketch.wall({-0.26F, 0, 0, 3.3F}, 0, dark);
        sketch.wall({0, 0, 0.26F, 3.3F}, 0, edge);
        sketch.shape({{-0.95F, 3.15F, 0.1F}, {0.95F, 3.15F, 0.1F}, {0.7F, 3.45F, 0.1F}, {-0.7F, 3.45F, 0.1F}},
                     dark);
        sketch.wall({-0.1F, 3.4F, 0.1F, 4.3F}, 0, dark);
        sketch.oval({0, 4.4F, 0}, 0.22F, 0.22F, dark, 6);
    }
    for (int rib = 0; rib < 7; ++rib) {
        const float tall = 2.3F + 1.3F * wave((rib + 0.8) / 15);
        sketch.moveTo({28 + 0.85F * float(rib), flatFoot, -0.3F});
        const Polygon bow = curve({}, {-0.9F, tall * 0.8F, 0}, {0.7F, tall, 0}, 4);
        for (std::size_t joint = 1; joint < bow.size(); ++joint)
            sketch.line(bow[joint - 1], bow[joint], 0.16F - 0.028F * float(joint), {rgb(0xb0b0d4)});
    }
    sketch.moveTo({14, 2.2F, -0.3F}, {0, 0, 8});
    sketch.shape({{-0.35F, 0, 0}, {0.35F, 0, 0}, {0.65F, 1.7F, 0}, {-0.65F, 1.7F, 0}}, dark);
    for (int finger = -2; finger <= 2; ++finger) {
        const auto fan = float(finger);
        const Point knuckle(0.55F * fan, 2.6F - 0.14F * fan * fan, 0);
        sketch.line({0.26F * fan, 1.6F, 0}, knuckle, 0.1F, dark);
        sketch.line(knuckle, knuckle + Point(-0.1F * fan - 0.15F, 0.6F, 0), 0.07F, dark);
    }
    return sketch.finished({}, {rgb(0x6e64a4), 0.55F, flatFoot, 4});
}

Layer buildNearDunes() {
    Sketch sketch = drawDunes({21, 5, 2.9F, 3.5F, rgb(0xd0a4ac), rgb(0x4c3c78)});
    const Paint cactus{rgb(0x231f44)};
    Dice dice(4);
    for (int plant = 0; plant < 9; ++plant) {
        sketch.moveTo({5.3F * float(plant) + dice.about(1.6F), flatFoot, 0.6F}, {0, 0, dice.about(5)},
                      dice.between(0.6F, 1.05F));
        sketch.line({}, up * 2, 0.12F, cactus);
        sketch.oval(up * 2.1F, 0.12F, 0.14F, cactus, 6);
        for (const float side : {-1.0F, 1.0F}) {
            const Point elbow(0.42F * side, dice.between(0.95F, 1.4F), 0);
            sketch.line(up * (elbow.y() - 0.12F), elbow, 0.075F, cactus);
            sketch.line(elbow, elbow + up * 0.45F, 0.08F, cactus);
        }
    }
    return sketch.finished({}, {rgb(0x55437c), 0.4F, flatFoot, 3});
}

Vertex painted(Point spot, Colour colour) {
    return {spot, {0, 0, 1}, {colour, 1}};
}

Layer buildDesertSky() {
    Sketch sketch;
    drawSky(
        sketch,
        {{flatFoot, 0xb894b4}, {3.8F, 0x5f74ac}, {5.6F, 0x27427f}, {8.2F, 0x101c48}, {flatHead, 0x070b1c}});
    drawStars(sketch, 4.8F, 260, rgb(0xdfeaff));
    constexpr int spokes = 36;
    Mesh face;
    const auto corner = [](int spoke, float radius) {
        const Point way = around(double(spoke) / spokes);
        return moon + Point(way.z(), way.x(), 0) * (moonRadius * radius);
    };
    const auto rim = [&](int spoke) {
        const Point out = corner(spoke, 1) - moon;
        return painted(moon + out, blend(rgb(0xc4bcd0), rgb(0xfff8de), 0.5F + 0.14F * (out.x() + out.y())));
    };
    // The glow round it is painted on: a translucent one this big would cost Low too much.
    const auto glow = [&](int spoke, float radius, float strength) {
        const Point spot = corner(spoke, radius) - Point(0, 0, 0.25F);
        const Colour sky = blend(blend(blend(rgb(0xb894b4), rgb(0x5f74ac), ramp(flatFoot, 3.8, spot.y())),
                                       rgb(0x27427f), ramp(3.8, 5.6, spot.y())),
                                 rgb(0x101c48), ramp(5.6, 8.2, spot.y()));
        return painted(spot, blend(sky, rgb(0xb0c8f0), strength));
    };
    // Six wedges with their rims rounded out have far shorter edges than a wedge for each spoke.
    for (int spoke = 0; spoke < spokes; spoke += 6) {
        face.addFace({painted(moon, rgb(0xeee6d8)), rim(spoke), rim(spoke + 6)});
        face.addFace({rim(spoke), rim(spoke + 1), rim(spoke + 2), rim(spoke + 3), rim(spoke + 4),
                      rim(spoke + 5), rim(spoke + 6)});
    }
    for (int spoke = 0; spoke < spokes; spoke += 2)
        face.addFace({glow(spoke, 0.97F, 0.55F), glow(spoke, 1.3F, 0), glow(spoke + 2, 1.3F, 0),
                      glow(spoke + 2, 0.97F, 0.55F)});
    sketch.add(face);
    for (const Point crater :
         {Point(-0.9F, 0.9F, 0.55F), Point(0.7F, -0.3F, 0.7F), Point(0.5F, 1.5F, 0.28F),
          Point(-1.4F, -0.4F, 0.3F), Point(1.65F, 0.8F, 0.22F), Point(-0.3F, -1.2F, 0.36F)}) {
        const Point centre = moon + Point(crater.x(), crater.y(), 0.1F);
        sketch.oval(centre, crater.z(), crater.z() * 0.92F, {rgb(0xcfc6cc)}, 9);
        sketch.oval(centre + Point(-0.1F, -0.1F, 0.3F) * crater.z(), crater.z() * 0.82F, crater.z() * 0.76F,
                    {rgb(0xdcd3d2)}, 9);
    }
    sketch.haze(moon - Point(0, 0, 0.1F), {moonRadius * 2, 0, 0}, up * moonRadius * 2,
                light(rgb(0x9fc0e8), 0.3F));
    for (const Point cloud : {Point(1.2F, 4.3F, 3), Point(5.8F, 5.6F, 2.2F), Point(-6, 6, 3.6F)})
        sketch.halo({cloud.x(), cloud.y(), 0.9F}, cloud.z(), 0.17F, veil(rgb(0x7480b8), 0.75F));
    return sketch.finished();
}

} // namespace

Scenery buildDesert() {
    const Lighting lighting{.ambient{0.36F, 0.34F, 0.6F},
                            .key{0.72F, 0.66F, 0.42F},
                            .toKey{0.8F, 0.56F, 0.22F},
                            .rim{0.16F, 0.26F, 0.34F},
                            .toRim{0.75F, 0.3F, -0.59F}};
    return {lighting,
            buildDesertFloor(lighting),
            {buildPyramids(), buildBattlefield(), buildNearDunes()},
            buildDesertSky(),
            buildSmog(rgb(0xe8ccd0), 0.42F),
            rgb(0xffd0a0),
            {-0.7F, 0.35F, 0}};
}

} // namespace golem::art::side
