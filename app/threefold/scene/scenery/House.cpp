#include "app/threefold/scene/scenery/Streets.h"

namespace golem::art::side {
namespace {

constexpr Colour abyss = rgb(0x8c2848);

void drawPanes(Sketch& sketch, Patch window, Colour colour) {
    const Point middle = window.middle(0);
    const float bar = (window.right - window.left) * 0.06F;
    for (const auto& [left, right] :
         {std::pair(window.left, middle.x() - bar), {middle.x() + bar, window.right}})
        for (const auto& [foot, head] :
             {std::pair(window.bottom, middle.y() - bar), {middle.y() + bar, window.top}})
            sketch.wall({left, foot, right, head}, 0.1F, {colour});
}

/// The same house over and over, each more crooked than the last.
Layer buildCopies() {
    Sketch sketch;
    Dice dice(12);
    const Paint wall{rgb(0x5c1c44)};
    for (int house = 0; house < 18; ++house) {
        sketch.moveTo({tileWidth * float(house) / 18, 1.5F, 0.2F * float(house % 2)}, {0, 0, dice.about(13)},
                      dice.between(0.7F, 1.15F));
        const float eaves = dice.between(1.7F, 3.2F);
        sketch.shape({{-0.8F, 0, 0}, {0.8F, 0, 0}, {0.95F, eaves, 0}, {-0.95F, eaves, 0}}, wall);
        sketch.shape({{-1.2F, eaves, 0}, {1.2F, eaves, 0}, {dice.about(0.4F), eaves + 1.3F, 0}},
                     {wall.colour * 0.8F});
        sketch.wall({0.45F, eaves, 0.7F, eaves + 1.1F}, -0.05F, wall);
        drawPanes(sketch, {-0.3F, eaves - 0.85F, 0.2F, eaves - 0.25F}, rgb(0xf09858));
    }
    return sketch.finished({}, {rgb(0xd0504c), 0.8F, flatFoot, 5.5F});
}

/// Flights of stairs that lead nowhere.
Layer buildStairs() {
    constexpr int steps = 11;
    Sketch sketch;
    Dice dice(5);
    const Paint wood{rgb(0x2c0c28)};
    for (int flight = 0; flight < 6; ++flight) {
        const float way = flight % 2 ? -1 : 1;
        sketch.moveTo({8 * float(flight), 2, 0}, {0, 0, dice.about(9)}, 0.85F);
        const auto tread = [&](int step) { return Point(0.4F * way, 0.3F, 0) * float(step); };
        for (int step = 0; step < steps; ++step) {
            const Point next = tread(step + 1);
            sketch.shape({tread(step) - up * 0.2F, next - up * 0.2F, next, tread(step) + up * 0.3F}, wood);
            sketch.line(tread(step) + Point(0, 0.3F, 0.1F), next + Point(0, 0, 0.1F), 0.022F,
                        {rgb(0xb8504c)});
            if (step < steps - 2)
                sketch.line(next, next + up * 0.75F, 0.025F, wood);
        }
        sketch.line(tread(1) + up * 0.75F, tread(steps - 2) + up * 0.75F, 0.045F, wood);
    }
    return sketch.finished({}, {abyss, 0.4F, flatFoot, 4});
}

/// Doors, windows and chairs, adrift.
Layer buildFlotsam() {
    Sketch sketch;
    Dice dice(8);
    const Paint wood{rgb(0x240c20)};
    for (int piece = 0; piece < 15; ++piece) {
        const float height = piece % 3 == 0 ? dice.between(2.6F, 3.1F) : piece % 2 ? 4.2F : 7.9F;
        sketch.moveTo({3.2F * float(piece), height, 0}, {0, 0, dice.about(26)});
        if (piece % 3 == 0) {
            sketch.wall({-0.56F, -0.1F, 0.56F, 1.9F}, 0, wood);
            sketch.gradient({-0.44F, 0, 0.44F, 1.78F}, 0.1F, rgb(0xffdc98), rgb(0xe88040));
            sketch.shape(
                {{-0.44F, 0, 0.2F}, {0.12F, -0.16F, 0.2F}, {0.12F, 1.9F, 0.2F}, {-0.44F, 1.78F, 0.2F}},
                {rgb(0x4c1c28)});
            sketch.halo({0.25F, 0.9F, 0.3F}, 0.7F, 1.3F, light(rgb(0xff9850), 0.3F));
        } else if (piece % 3 == 1) {
            sketch.wall({-0.42F, -0.52F, 0.42F, 0.52F}, 0, wood);
            drawPanes(sketch, {-0.33F, -0.43F, 0.33F, 0.43F}, rgb(0x6c8ca8));
        } else {
            sketch.line({-0.25F, -0.5F, 0}, {-0.3F, 0.65F, 0}, 0.04F, wood);
            sketch.line({0.25F, -0.5F, 0}, {0.25F, 0, 0}, 0.04F, wood);
            sketch.line({-0.25F, 0, 0}, {0.28F, 0, 0}, 0.055F, wood);
        }
        for (int splinter = 0; splinter < 2; ++splinter) {
            const Point spot(dice.between(0.9F, 2.2F), dice.about(0.5F) + 5 * float(splinter), 0);
            sketch.line(spot, spot + Point(dice.about(0.4F), dice.about(0.3F), 0), 0.045F, wood);
        }
    }
    return sketch.finished();
}

/// Where a moon should be, an eye.
Layer buildHouseSky() {
    Sketch sketch;
    drawSky(sketch,
            {{flatFoot, 0xf07850}, {4, 0xa83048}, {6, 0x501440}, {8.2F, 0x220a2c}, {flatHead, 0x0e0618}});
    sketch.moveTo({1.5F, 6.1F, 0});
    Polygon lids = curve({-2.2F, 0, 0.2F}, {0, -1.8F, 0.2F}, {2.2F, 0, 0.2F}, 10);
    const Polygon upper = curve({2.2F, 0, 0.2F}, {0, 2, 0.2F}, {-2.2F, 0, 0.2F}, 10);
    lids.insert(lids.end(), upper.begin() + 1, upper.end() - 1);
    sketch.shape(lids, {rgb(0xe8a080)});
    for (std::size_t lash = 1; lash < lids.size(); ++lash) {
        sketch.line(lids[lash - 1] + Point(0, 0, 0.4F), lids[lash] + Point(0, 0, 0.4F), 0.05F,
                    {rgb(0x2c0a28)});
        sketch.shape(
            {lids[lash - 1], blend(lids[lash - 1], lids[lash], 0.4F), lids[lash - 1] * Point(1.2F, 1.55F, 1)},
            {rgb(0x2c0a28)});
    }
    sketch.oval({0, 0.04F, 0.3F}, 0.88F, 0.88F, {rgb(0x8c2038)}, 20);
    sketch.oval({0, 0.04F, 0.4F}, 0.7F, 0.7F, {rgb(0xd8583c)}, 20);
    sketch.oval({0, 0.04F, 0.5F}, 0.2F, 0.68F, {rgb(0x220a2c)}, 12);
    sketch.haze({0, 0, 0.1F}, {3.6F, 0, 0}, up * 2, light(rgb(0xff6040), 0.4F));
    return sketch.finished();
}

} // namespace

Scenery buildHouse() {
    const Lighting lighting{.ambient{0.52F, 0.42F, 0.46F},
                            .key{0.26F, 0.2F, 0.13F},
                            .toKey{-0.5F, 0.75F, 0.43F},
                            .rim{0.4F, 0.12F, 0.14F},
                            .toRim{0.9F, 0.2F, -0.39F}};
    return {lighting,        buildHouseHall(lighting),        {buildCopies(), buildStairs(), buildFlotsam()},
            buildHouseSky(), buildSmog(rgb(0xc08890), 0.42F), rgb(0xffa860),
            {0.2F, 0.5F, 0}};
}

} // namespace golem::art::side
