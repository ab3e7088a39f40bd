#include "app/threefold/scene/scenery/Streets.h"

namespace golem::art::side {
namespace {

constexpr Colour sand = rgb(0xc89c88);
constexpr Colour soulFire = rgb(0xffa050);
constexpr Paint bone{rgb(0xe0d4c4), 0.15F};
constexpr Paint deadWood{rgb(0x3a2840)};

/// Level on the strip, and banked up behind and in front of it.
void drawSand(Sketch& sketch) {
    constexpr int columns = 18;
    constexpr std::array depths{-6.2F, -5.2F, -4.3F, -3.3F, 0.0F, 3.4F, 4.6F, 6.0F, streetFront + 1};
    constexpr std::array heights{0.45F, 0.8F, 0.3F, 0.0F, 0.0F, 0.0F, 0.3F, 0.55F, 0.3F};
    constexpr std::array shades{0.0F, 0.0F, 0.14F, 0.39F, 0.5F, 0.62F, 0.8F, 0.9F};
    const auto node = [&](int column, std::size_t row) {
        Dice dice(column % columns * 16 + int(row));
        const float swell = 1 + 0.75F * wave(column / 6.0 + double(row) * 0.12) + dice.about(0.15F);
        return Point(tileWidth * float(column) / columns + std::round(dice.about(5)) / 8,
                     heights[row] * swell, depths[row] + (heights[row] > 0 ? dice.about(0.25F) : 0));
    };
    const Tiling ripples{{4, 0.42F}, {0, 0.3F}, 0, 0.001F, 0.9F};
    Dice dice(2);
    for (std::size_t row = 0; row < shades.size(); ++row) {
        for (int column = 0; column < columns; ++column) {
            const float drift = 0.07F * wave(column / 9.0 + double(row) * 0.09);
            const Point far = node(column, row);
            const Point near = node(column + 1, row + 1);
            for (const Point corner : {node(column, row + 1), node(column + 1, row)})
                sketch.shape({far, corner, near},
                             {blend(sand, rgb(0x40346c), shades[row] + drift + dice.about(0.03F))}, ripples);
        }
    }
    for (int pebble = 0; pebble < 18; ++pebble) {
        const float size = dice.between(0.1F, 0.4F);
        sketch.add(Carving::boulder(Point(1.4F, 0.9F, 1) * size, 7, dice).weathered(rgb(0x6e5268), 0, dice),
                   placed({dice.between(0, tileWidth), size * 0.4F + 0.1F, pebble % 2 ? -3.9F : 4.5F}));
    }
}

void drawRibcage(Sketch& sketch, float x) {
    constexpr int ribs = 6;
    sketch.moveTo({x, 0, -5.2F});
    Polygon spine;
    for (int rib = 0; rib < ribs; ++rib) {
        const float along = 1.25F * float(rib);
        const float tall = 2.3F + 2.3F * wave((rib + 1.3) / (2 * ribs + 2.4));
        spine.push_back({along + 0.7F, tall, -0.6F});
        sketch.add(rods(curve(spine.back(), {along - 1.1F, tall * 0.85F, 1}, {along - 0.1F, 0, 1.1F}, 5),
                        0.26F, 0.1F, bone, 3));
        sketch.add(rods(curve(spine.back(), {along + 1.7F, tall * 0.7F, -1}, {along + 1.2F, 0, -1}, 3), 0.18F,
                        0.08F, {rgb(0x9488b0)}, 3));
        sketch.add(rods({spine.back(), spine.back() + Point(0.3F, 0.75F, 0)}, 0.24F, 0, bone, 3));
    }
    spine.insert(spine.begin(), {{-2.4F, 0.3F, -0.4F}, {-0.8F, 2.2F, -0.6F}});
    spine.insert(spine.end(), {{8.4F, 1.9F, -0.6F}, {10, 0.3F, -0.4F}});
    sketch.add(rods(spine, 0.36F, 0.2F, bone, 5));
}

void drawSkull(Sketch& sketch, Point spot, Point degrees, float size) {
    Dice dice(9);
    sketch.moveTo(spot, degrees, size);
    sketch.add(
        Carving::boulder({0.85F, 0.7F, 0.7F}, 20, dice).cut({0, 0, 1}, 0.5F).weathered(bone.colour, 0, dice));
    sketch.add(Carving::block({0.42F, 0.4F, 0.3F}, 0.1F, dice).weathered(bone.colour, 0, dice),
               placed({0, -0.62F, 0.28F}));
    const Paint hollow = lit(0x1c1430);
    for (const float side : {-1.0F, 1.0F}) {
        sketch.shape({{0.12F * side, -0.05F, 0.52F},
                      {0.3F * side, -0.24F, 0.52F},
                      {0.55F * side, -0.1F, 0.52F},
                      {0.52F * side, 0.22F, 0.52F}},
                     hollow);
        sketch.add(rods(curve({0.6F * side, 0.35F, 0}, {2 * side, 0.35F, 0}, {1.5F * side, 1.7F, 0.3F}, 4),
                        0.26F, 0, {rgb(0x8c7c80)}, 5));
    }
    sketch.shape({{0, -0.36F, 0.6F}, {-0.12F, -0.62F, 0.6F}, {0.12F, -0.62F, 0.6F}}, hollow);
}

void drawBranch(Sketch& sketch, Point from, Point way, float radius, Dice& dice) {
    const Point to = from + way;
    const bool twig = radius < 0.07F;
    sketch.add(
        rods({from, from + way / 2 + dice.inBox(0.12F), to}, radius, twig ? 0 : radius * 0.6F, deadWood, 3));
    for (const float side : {-1.0F, 1.0F})
        if (!twig)
            drawBranch(sketch, to,
                       way * dice.between(0.45F, 0.7F) + Point(side * dice.between(0.3F, 0.7F), 0, 0),
                       radius * 0.58F, dice);
}

/// A leaning gravestone, with a lost soul's flame over it.
void drawGrave(Sketch& sketch, float x, Dice& dice) {
    sketch.moveTo({x, 0, -3.9F}, {0, dice.about(15), dice.about(9)});
    Carving stone = Carving::box({0.36F, 1.25F, 0.12F});
    for (const float side : {-1.0F, 1.0F})
        stone.cut(Point(side, 1, 0).normalized(), 0.97F);
    sketch.add(stone.weathered(rgb(0x6a6488), 0, dice));
    sketch.line({0, 0.45F, 0.14F}, {0, 1, 0.14F}, 0.025F, {soulFire, 0.5F});
    sketch.line({-0.15F, 0.82F, 0.14F}, {0.15F, 0.82F, 0.14F}, 0.025F, {soulFire, 0.5F});
    sketch.shape({{0, 1.5F, 0}, {0.13F, 1.65F, 0}, {0.03F, 2.05F, 0}, {-0.13F, 1.65F, 0}}, lit(0xffe0b0));
    sketch.halo({0, 1.7F, 0.3F}, 0.45F, 0.55F, light(soulFire, 0.45F));
    sketch.lantern({0, 1.2F, 0.9F}, soulFire * 0.45F, 3.2F);
}

void drawRuin(Sketch& sketch, float x, Dice& dice) {
    constexpr Colour stone = rgb(0x8e6f78);
    const Tiling courses{{2, 0.55F}, {0, 0.1F}, 0, 0.14F};
    for (const auto& [along, tall] : {std::pair(0.0F, 4.3F), std::pair(2.6F, 4.3F), std::pair(5.2F, 2.2F)}) {
        sketch.moveTo({x + along, 0, -5.1F}, {0, 20, dice.about(3)});
        sketch.add(Carving::block({0.42F, tall, 0.42F}, 0.1F, dice)
                       .cut(Point(tall < 3 ? 0.6F : 0, 1, 0).normalized(), tall * (tall < 3 ? 0.8F : 1))
                       .painted({stone}),
                   {}, courses);
    }
    sketch.moveTo({x + 1.5F, 4.55F, -5.1F}, {0, 0, -2});
    sketch.add(Carving::block({2.3F, 0.33F, 0.6F}, 0.07F, dice)
                   .cut(Point(1, -0.7F, 0.2F).normalized(), 1.75F)
                   .weathered(stone, 0, dice));
}

} // namespace

Layer buildDesertFloor(const Lighting& lighting) {
    Sketch sketch;
    Dice dice(14);
    drawSand(sketch);
    drawRibcage(sketch, 0.5F);
    drawSkull(sketch, {-2.8F, 1.2F, -4.6F}, {-8, 18, 14}, 1.35F);
    drawRuin(sketch, 36, dice);
    drawRibcage(sketch, 22.5F);
    for (const float x : {13.0F, 19.5F, 33.5F, 42.5F})
        drawGrave(sketch, x, dice);
    for (const float x : {9.0F, 21.0F, 38.0F})
        drawSkull(sketch, {x, 0.6F, 4.9F}, {-30, dice.about(30), dice.about(20)}, 0.3F);
    for (const float x : {16.0F, 44.0F}) {
        sketch.moveTo({x, 0, -4.9F});
        drawBranch(sketch, {}, {dice.about(0.4F), 2, 0}, 0.27F, dice);
    }
    for (int tuft = 0; tuft < 12; ++tuft) {
        sketch.moveTo({dice.between(0, tileWidth), 0, tuft % 2 ? -3.6F : dice.between(4.2F, 5.4F)});
        for (int blade = -2; blade <= 2; ++blade)
            sketch.shape(
                {{-0.06F, 0, 0}, {0.06F, 0, 0}, {0.17F * float(blade), dice.between(0.5F, 0.95F), 0}},
                deadWood);
    }
    return sketch.finished(lighting);
}

} // namespace golem::art::side
