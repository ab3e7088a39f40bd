#include "app/threefold/scene/scenery/Streets.h"

namespace golem::art::side {
namespace {

constexpr float wallHeight = 15.5F;
constexpr float railHeight = 1.2F;
constexpr Colour candlelight = rgb(0xffb060);
constexpr Paint oak{rgb(0x6e4028)};
constexpr Paint darkOak{rgb(0x3c2018)};
constexpr Paint brass{rgb(0xc89a48), 0.15F};
constexpr Paint wallpaper{rgb(0xa8784a)};
constexpr Paint rot{rgb(0x1c0c1c)};
constexpr Tiling stripes{{0.5F, 40}, {0.42F, 0}, 0, 0.02F};

void drawFloor(Sketch& sketch) {
    const Tiling planks{{4, 0.5F}, {0.012F, 0.1F}, 0.37F, 0.22F};
    sketch.floor({0, streetBack, tileWidth, -1.7F}, 0, {rgb(0x7c4c30)}, planks);
    sketch.floor({0, -1.4F, tileWidth, 1.4F}, 0, {rgb(0x386064)}, {{0.8F, 0.7F}, {0.3F, 0.3F}, 0.5F, 0.03F});
    for (const float edge : {-1.7F, 1.4F})
        sketch.floor({0, edge, tileWidth, edge + 0.3F}, 0, {rgb(0x9c7a44)}, {{0.25F, 4}, {0.4F, 0}, 0, 0.1F});
    sketch.floor({0, 1.7F, tileWidth, 3.7F}, 0, {rgb(0x70442c)}, planks);
    sketch.floor({0, 3.7F, tileWidth, streetFront}, 0, {rgb(0x44281e)}, planks);
    sketch.wall({0, 0, tileWidth, railHeight}, streetBack, oak, {{1, railHeight}, {0.22F, 0.36F}, 0, 0.14F});
    sketch.box({0, railHeight, tileWidth, railHeight + 0.1F}, streetBack - 0.2F, streetBack + 0.08F, darkOak);
}

/// A stretch of wall, torn away at both ends down to its laths.
void drawWall(Sketch& sketch, float from, float to, Dice& dice) {
    constexpr float course = 0.55F;
    sketch.moveTo({0, 0, streetBack});
    sketch.wall({from, railHeight, to, wallHeight}, 0, wallpaper, stripes);
    for (const auto& [end, way] : {std::pair(from, -1.0F), std::pair(to, 1.0F)}) {
        float before = 2.6F;
        for (int row = 0; row < 26; ++row) {
            const float y = railHeight + course * float(row);
            const float torn =
                0.15F + 1.9F * ramp(3.4, railHeight, y) + 2.2F * ramp(5, 9, y) + dice.between(0, 0.7F);
            sketch.shape({{end, y, 0},
                          {end + way * before, y, 0},
                          {end + way * torn, y + course, 0},
                          {end, y + course, 0}},
                         wallpaper, stripes);
            const float lath = end + way * (std::max(before, torn) + dice.between(0.15F, 0.8F));
            sketch.shape({{end, y + 0.1F, -0.1F},
                          {lath, y + 0.1F, -0.1F},
                          {lath - way * 0.2F, y + 0.4F, -0.1F},
                          {end, y + 0.4F, -0.1F}},
                         darkOak);
            before = torn;
        }
        // Black roots creep in from the hole.
        for (int root = 0; root < 3; ++root) {
            const float y = 1.4F + 2.1F * float(root);
            sketch.add(rods(curve({end + way * 0.9F, y, 0.05F}, {end - way * 0.9F, y - 0.5F, 0.05F},
                                  {end - way * dice.between(0.7F, 1.6F), y + 1.4F, 0.05F}, 4),
                            0.16F, 0, rot, 3));
        }
    }
}

void drawFlame(Sketch& sketch, Point foot, float size) {
    sketch.shape({foot, foot + Point(0.3F, 0.3F, 0) * size, foot + Point(0.06F, 1, 0) * size,
                  foot + Point(-0.3F, 0.3F, 0) * size},
                 lit(0xff9030));
    foot += Point(0, 0, 0.02F);
    sketch.shape({foot, foot + Point(0.16F, 0.2F, 0) * size, foot + up * 0.6F * size,
                  foot + Point(-0.16F, 0.2F, 0) * size},
                 lit(0xfff0a8));
}

void drawFireplace(Sketch& sketch, float x) {
    sketch.moveTo({x, 0, streetBack});
    sketch.box({-1.6F, 0, 1.6F, 2.3F}, 0, 0.55F, {rgb(0x8c4a3c)},
               {{0.5F, 0.25F}, {0.07F, 0.14F}, 0.5F, 0.22F});
    sketch.box({-1.85F, 2.3F, 1.85F, 2.5F}, 0, 0.75F, darkOak);
    sketch.gradient({-1, 0, 1, 1.6F}, 0.57F, rgb(0xb03c14), rgb(0x1c0a0c));
    for (int tooth = 0; tooth < 6; ++tooth) {
        const float left = float(tooth) / 3 - 1;
        sketch.shape(
            {{left, 1.6F, 0.6F}, {left + 0.33F, 1.6F, 0.6F}, {left + 0.17F, tooth % 5 ? 1.3F : 1.05F, 0.6F}},
            {rgb(0xe8d8b8)});
    }
    for (const Point flame : {Point(-0.45F, 0.7F, 0.6F), Point(0.05F, 1.05F, 0.65F), Point(0.5F, 0.6F, 0.6F)})
        drawFlame(sketch, {flame.x(), 0.08F, flame.z()}, flame.y());
    sketch.halo({0, 0.7F, 1}, 1.5F, 1, light(rgb(0xff7020), 0.45F));
    sketch.haze({0, markHeight, 2.2F}, {2.2F, 0, 0}, {0, 0, 2}, light(rgb(0xff7020), 0.22F));
    sketch.lantern({0, 1.2F, 1.8F}, rgb(0xff9040) * 1.15F, 6.2F);

    sketch.moveTo({x, 4, streetBack}, {0, 0, -6}); // The sampler.
    sketch.box({-1.3F, -1.05F, 1.3F, 1.05F}, 0, 0.08F, darkOak);
    sketch.wall({-1.16F, -0.91F, 1.16F, 0.91F}, 0.1F, {rgb(0xe0d0a8), 0.3F});
    const Paint thread = lit(0x9c2028);
    sketch.write("HOME", {0, 0.56F, 0.12F}, 0.36F, thread);
    sketch.write("SWEET", {0, 0, 0.12F}, 0.36F, thread);
    sketch.write("HOME", {0, -0.56F, 0.12F}, 0.36F, thread);
    for (const Point drip :
         {Point(-0.6F, -1.3F, 0.12F), Point(0.05F, -1.1F, 0.12F), Point(0.45F, -1.45F, 0.12F)})
        sketch.line({drip.x(), -0.74F, drip.z()}, drip, 0.02F, thread);
}

void drawPortrait(Sketch& sketch, Point spot, float tilt, float size) {
    sketch.moveTo(spot + Point(0, 0, streetBack), {0, 0, tilt}, size);
    sketch.box({-0.62F, -0.8F, 0.62F, 0.8F}, 0, 0.08F, brass);
    sketch.gradient({-0.5F, -0.68F, 0.5F, 0.68F}, 0.1F, rgb(0x2c3c34), rgb(0x586a4c));
    sketch.oval({0, 0.15F, 0.12F}, 0.24F, 0.32F, lit(0x140c14));
    sketch.shape({{-0.44F, -0.68F, 0.12F},
                  {0.44F, -0.68F, 0.12F},
                  {0.3F, -0.22F, 0.12F},
                  {0, -0.1F, 0.12F},
                  {-0.3F, -0.22F, 0.12F}},
                 lit(0x140c14));
    for (const float eye : {-0.1F, 0.1F})
        sketch.oval({eye, 0.18F, 0.14F}, 0.05F, 0.035F, lit(0xffe8b0), 4);
}

void drawLamp(Sketch& sketch, float x) {
    sketch.moveTo({x, 0, -4});
    sketch.add(lathe(5, {{0, 0.3F, 0.3F}, {0.12F, 0.05F, 0.05F}, {2.3F, 0.04F, 0.04F}}, darkOak));
    sketch.add(lathe(8, {{2.2F, 0.55F, 0.55F}, {2.85F, 0.28F, 0.28F}}, {rgb(0xffd890), 0.8F}));
    sketch.halo({0, 2.5F, 0.6F}, 1.1F, 1, light(candlelight, 0.4F));
    sketch.lantern({0, 2.2F, 1}, candlelight, 5.4F);
}

void drawArmchair(Sketch& sketch, Point spot, Point degrees, Dice& dice) {
    const Paint velvet{rgb(0x4c6650)};
    sketch.moveTo(spot, degrees);
    sketch.add(Carving::block({0.62F, 0.85F, 0.16F}, 0.11F, dice).painted(velvet),
               placed({0, 1.05F, -0.35F}));
    sketch.add(Carving::block({0.55F, 0.24F, 0.45F}, 0.07F, dice).painted(velvet), placed(up * 0.4F));
    for (const float side : {-0.62F, 0.62F})
        sketch.add(Carving::block({0.15F, 0.45F, 0.46F}, 0.07F, dice).painted(velvet),
                   placed({side, 0.5F, 0}));
}

void drawClock(Sketch& sketch, float x) {
    sketch.moveTo({x, 0, streetBack}, {0, 0, 5});
    sketch.box({-0.55F, -0.1F, 0.55F, 0.8F}, 0, 0.55F, darkOak);
    sketch.box({-0.42F, 0.8F, 0.42F, 2.8F}, 0, 0.45F, oak);
    sketch.box({-0.58F, 2.8F, 0.58F, 3.9F}, 0, 0.55F, darkOak);
    sketch.shape({{-0.7F, 3.9F, 0.56F}, {0.7F, 3.9F, 0.56F}, {0, 4.45F, 0.56F}}, oak);
    sketch.oval({0, 3.35F, 0.57F}, 0.43F, 0.43F, {rgb(0xf0e0b8), 0.5F}, 12);
    sketch.line({0, 3.35F, 0.59F}, {0, 3.68F, 0.59F}, 0.02F, rot);
    sketch.line({0, 3.35F, 0.59F}, {0.23F, 3.35F, 0.59F}, 0.028F, rot);
    sketch.wall({-0.26F, 1, 0.26F, 2.6F}, 0.47F, rot);
    sketch.line({0, 2.55F, 0.49F}, {0.1F, 1.4F, 0.49F}, 0.02F, brass);
    sketch.oval({0.1F, 1.35F, 0.5F}, 0.14F, 0.14F, brass, 8);
}

void drawBookcase(Sketch& sketch, float x, Dice& dice) {
    constexpr std::array covers{0x8c3434U, 0x3c5c58U, 0xb08c50U, 0x4c3c64U};
    sketch.moveTo({x, 0, streetBack}, {0, 0, -3});
    sketch.box({0, -0.1F, 2.2F, 3.5F}, 0, 0.45F, oak);
    for (int shelf = 0; shelf < 4; ++shelf) {
        const float y = 0.3F + 0.8F * float(shelf);
        sketch.wall({0.12F, y, 2.08F, y + 0.66F}, 0.47F, rot);
        for (int book = 0; book < 7; ++book)
            if (const float left = 0.16F + 0.27F * float(book); dice.chance(0.8F))
                sketch.wall({left, y, left + 0.23F, y + dice.between(0.4F, 0.6F)}, 0.49F,
                            {rgb(covers.at(std::size_t(dice.between(0, 3.99F))))});
    }
}

/// Laid for a supper that nobody came to.
void drawTable(Sketch& sketch, float x) {
    sketch.moveTo({x, 0, -4.5F});
    sketch.box({-1.5F, 0.72F, 1.5F, 1.1F}, 0, 0.95F, {rgb(0xc8b8a0)}, {{0.3F, 0.3F}, {0.4F, 0.4F}, 0, 0.1F});
    for (const float leg : {-1.3F, 1.18F})
        sketch.wall({leg, 0, leg + 0.12F, 0.72F}, 0.85F, darkOak);
    for (const Point candle : {Point(-0.4F, 1.6F, 0.5F), Point(0, 1.85F, 0.5F), Point(0.4F, 1.5F, 0.5F)}) {
        sketch.line({candle.x(), 1.15F, candle.z()}, candle, 0.045F, {rgb(0xf0e0c0), 0.5F});
        drawFlame(sketch, candle + up * 0.05F, 0.28F);
    }
    sketch.halo({0, 1.85F, 0.8F}, 1, 0.8F, light(candlelight, 0.4F));
    sketch.lantern({0, 1.7F, 1.4F}, candlelight * 0.9F, 4.6F);
}

} // namespace

Layer buildHouseHall(const Lighting& lighting) {
    Sketch sketch(2.4F);
    Dice dice(6);
    drawFloor(sketch);
    drawWall(sketch, 0, 11, dice);
    drawWall(sketch, 25, 35, dice);
    drawFireplace(sketch, 5.5F);
    drawArmchair(sketch, {2.2F, 0, -3.95F}, {0, 25, 0}, dice);
    drawArmchair(sketch, {15.5F, 1.7F, -4.4F}, {15, -25, 24}, dice);
    drawClock(sketch, 9.4F);
    drawPortrait(sketch, {2.3F, 4.2F, 0}, 9, 1);
    drawPortrait(sketch, {30.4F, 4.5F, 0}, -12, 1.3F);
    drawPortrait(sketch, {32.8F, 3.6F, 0}, 172, 0.8F);
    for (const float x : {3.0F, 8.0F, 28.0F, 32.5F})
        drawPortrait(sketch, {x, dice.between(8.5F, 11), 0}, dice.about(20), 1.2F);
    drawBookcase(sketch, 26.3F, dice);
    drawLamp(sketch, 30.2F);
    drawTable(sketch, 19.5F);
    drawTable(sketch, 41.5F);
    sketch.moveTo({0, 0, 5.3F}); // A banister, with gaps where it has given way.
    for (const float from : {1.0F, 17.0F, 33.0F}) {
        sketch.box({from, 0.72F, from + 9, 0.84F}, -0.1F, 0.08F, {darkOak.colour, 1});
        for (int post = 0; post <= 12; ++post) {
            const float x = from + 0.75F * float(post);
            const float half = post % 6 ? 0.05F : 0.12F;
            sketch.wall({x - half, 0, x + half, post % 6 ? 0.72F : 1.02F}, 0.1F, lit(0x24120f));
        }
    }
    return sketch.finished(lighting, {rgb(0x1c0a14), 0.85F, 9, 3});
}

} // namespace golem::art::side
