#include "app/threefold/scene/scenery/Streets.h"

namespace golem::art::side {
namespace {

constexpr Colour cityGlow = rgb(0x8a3c8c);

/// A row of towers that exactly fills a tile.
struct Skyline {
    int seed = 0;
    int towers = 0;
    float lowest = 0;
    float highest = 0;
    Colour colour;
    float window = 0; ///< Units.
    float windowLight = 0;
};

void drawRoof(Sketch& sketch, const Skyline& row, float width, float top, Dice& dice) {
    const Paint paint{row.colour};
    const float x = width * dice.between(0.3F, 0.7F);
    const float size = row.window * 2;
    switch (int(dice.between(0, 4))) {
    case 0: // A mast.
        sketch.shape({{x - 0.05F, top, 0}, {x + 0.05F, top, 0}, {x, top + 2.2F * size, 0}}, paint);
        sketch.halo({x, top + 2.1F * size, 0.1F}, 0.1F, 0.1F, light(rgb(0xff6a70)));
        break;
    case 1: // A water tank.
        sketch.wall({x - 0.5F * size, top + 0.3F * size, x + 0.5F * size, top + 1.1F * size}, 0, paint);
        sketch.shape({{x - 0.6F * size, top + 1.1F * size, 0},
                      {x + 0.6F * size, top + 1.1F * size, 0},
                      {x, top + 1.5F * size, 0}},
                     paint);
        for (const float leg : {-0.35F * size, 0.35F * size})
            sketch.line({x + leg, top, 0}, {x + leg, top + 0.3F * size, 0}, 0.05F * size, paint);
        break;
    case 2:
        sketch.wall({width * 0.15F, top, width * 0.75F, top + size}, 0, paint);
        sketch.wall({width * 0.3F, top + size, width * 0.6F, top + 1.7F * size}, 0, paint);
        break;
    default:
        sketch.shape({{0, top, 0}, {width, top, 0}, {x, top + size, 0}}, paint);
    }
}

Sketch drawTowers(const Skyline& row) {
    Sketch sketch;
    Dice dice(row.seed);
    const float pitch = tileWidth / float(row.towers);
    for (int tower = 0; tower < row.towers; ++tower) {
        const float width = row.window * std::round(pitch * dice.between(0.55F, 0.85F) / row.window);
        const float top = blend(row.lowest, row.highest, std::pow(dice.between(0, 1), 1.6F));
        const float flank = width * 1.2F;
        // Windows count from far along, so that each tower has different ones lit.
        const float start = row.window * float(tower * 5);
        sketch.moveTo({pitch * float(tower) - start, 0, 0});
        sketch.wall({start, flatFoot, start + width, top - 0.12F}, 0, {row.colour},
                    {{row.window, row.window * 1.25F}, {0.5F, 0.5F}, 0, -row.windowLight});
        sketch.moveTo({pitch * float(tower), 0, 0});
        sketch.wall({0, top - 0.12F, width, top}, 0, {row.colour * 1.25F});
        sketch.shape({{width, flatFoot, 0}, {flank, flatFoot, 0}, {flank, top - 0.1F, 0}, {width, top, 0}},
                     {row.colour * 0.74F});
        drawRoof(sketch, row, width, top, dice);
    }
    sketch.moveTo({});
    return sketch;
}

/// An elevated railway, with a train that never leaves, and billboards.
Layer buildNearBlocks() {
    Sketch sketch = drawTowers({11, 11, 2.7F, 5, rgb(0x1b1a3c), 0.34F, 0.8F});
    const Paint steel{rgb(0x14132e)};
    sketch.wall({0, 3.35F, tileWidth, 3.6F}, 0.5F, steel);
    for (int pier = 0; pier < 12; ++pier) {
        const auto x = float(4 * pier);
        sketch.wall({x - 0.14F, flatFoot, x + 0.14F, 3.35F}, 0.5F, steel);
        sketch.shape({{x, 2.75F, 0.5F}, {x + 0.7F, 3.35F, 0.5F}, {x - 0.7F, 3.35F, 0.5F}}, steel);
    }
    for (const float x : {9.0F, 12.2F, 15.4F, 33.0F, 36.2F}) {
        sketch.moveTo({x, 3.64F, 0.6F});
        sketch.shape(
            {{}, {3.05F, 0, 0}, {3.05F, 0.55F, 0}, {2.9F, 0.75F, 0}, {0.15F, 0.75F, 0}, {0, 0.55F, 0}},
            {rgb(0x3c4478)});
        sketch.wall({0, 0.12F, 3.05F, 0.18F}, 0.05F, {rgb(0xd05a9c)});
        for (int pane = 0; pane < 5; ++pane)
            sketch.wall({0.25F + 0.54F * float(pane), 0.3F, 0.65F + 0.54F * float(pane), 0.6F}, 0.05F,
                        {rgb(0x84a8c4)});
    }
    for (const auto& [x, words] : {std::pair(23.0F, "SLEEP"), std::pair(44.0F, "SMILE")}) {
        sketch.moveTo({x, 6.55F, 0.3F}, {}, 0.8F);
        sketch.wall({-0.08F, -4, 0.08F, 0}, 0, steel);
        sketch.wall({-1.36F, -0.56F, 1.36F, 0.56F}, 0.03F, steel);
        sketch.gradient({-1.3F, -0.5F, 1.3F, 0.5F}, 0.06F, rgb(0x6c2c7c), rgb(0x2c5890));
        sketch.write(words, {0, 0, 0.1F}, 0.44F, {rgb(0xb8a8e0)});
    }
    return sketch.finished({}, {rgb(0x472a6c), 0.6F, flatFoot, 4.4F});
}

Layer buildCitySky() {
    Sketch sketch;
    drawSky(sketch,
            {{flatFoot, 0xe0688c}, {4.2F, 0x9c4490}, {6, 0x43287a}, {8.2F, 0x17153f}, {flatHead, 0x070b1c}});
    drawStars(sketch, 6.4F, 110, rgb(0xcfc8ff));
    for (const float x : {-7.0F, 5.5F})
        sketch.haze({x, 4.5F, 0.1F}, {x * 0.22F, 4.6F, 0}, {0.45F, 0, 0}, light(rgb(0x8fb4ff), 0.22F));
    return sketch.finished();
}

} // namespace

Scenery buildCity() {
    const Lighting lighting{.ambient{0.5F, 0.5F, 0.68F},
                            .key{0.2F, 0.24F, 0.36F},
                            .toKey{-0.5F, 0.75F, 0.43F},
                            .rim{0.42F, 0.12F, 0.34F},
                            .toRim{0.93F, 0.15F, -0.33F}};
    return {
        lighting,
        buildCityStreet(lighting),
        {drawTowers({31, 34, 3.8F, 7.2F, rgb(0x4c3082), 0.12F, 0.22F}).finished({}, {rgb(0xb85490), 0.85F}),
         drawTowers({23, 18, 3.2F, 7.4F, rgb(0x2a2460), 0.2F, 0.55F}).finished({}, {cityGlow, 0.75F}),
         buildNearBlocks()},
        buildCitySky(),
        buildSmog(rgb(0xa888dc), 0.45F),
        rgb(0x7d90d8),
        {-2.5F, -13, 0}};
}

} // namespace golem::art::side
