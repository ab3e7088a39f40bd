#include "app/duel/scene/arena/Ambience.h"
#include "app/duel/scene/arena/Distance.h"
#include "app/duel/scene/arena/Floor.h"
#include "app/duel/scene/places/Place.h"
#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Rods.h"

namespace golem::art {
namespace {

constexpr Colour limestone = rgb(0xa87c68);
constexpr Colour redSandstone = rgb(0x8a5a50);
constexpr Colour gilding = rgb(0xffc850);
constexpr double sunTurn = 0.445;

Mesh buildLotusColumn(Dice& dice) {
    Mesh column =
        Carving::box({0.95F, 0.25F, 0.95F}).move(placed(up * 0.25F)).weathered(limestone * 0.85F, 0, dice);
    column.add(
        mottled(lathe(6, {{0.5F, 0.62F, 0.62F}, {1.3F, 0.72F, 0.72F}, {5.2F, 0.54F, 0.54F}}, {limestone}),
                0.06F, dice));
    column.add(lathe(6, {{5.2F, 0.6F, 0.6F}, {5.6F, 0.6F, 0.6F}}, {rgb(0x3f6a70)}));
    column.add(lathe(6, {{5.6F, 0.55F, 0.55F}, {6.5F, 1.05F, 1.05F}}, {redSandstone}));
    return column;
}

/// Two columns under a lintel, or what is left of them.
Prop buildPortal(bool whole, Dice& dice) {
    Prop portal{.height = 5, .radius = 2.6F};
    portal.solid.add(buildLotusColumn(dice), placed({-1.9F, 0, 0}));
    if (whole) {
        portal.solid.add(buildLotusColumn(dice), placed({1.9F, 0, 0}));
        portal.solid.add(Carving::box({3.1F, 0.42F, 0.8F}).weathered(limestone, 0, dice),
                         placed({0, 6.9F, 0}));
        portal.solid.add(Carving::box({3.35F, 0.14F, 1}).weathered(limestone * 1.1F, 0, dice),
                         placed({0, 7.45F, 0}));
        portal.solid.add(lathe(4, {{0, 1.3F, 0.26F}, {0.05F, 1.3F, 0.26F}}, {limestone * 0.7F}),
                         placed({0, 6.9F, 0.8F}, {90, 0, 0}));
        return portal;
    }
    portal.solid.add(
        mottled(lathe(6, {{0, 0.72F, 0.72F}, {2.2F, 0.66F, 0.66F}, {2.6F, 0.2F, 0.3F, 0.3F}}, {limestone}),
                0.08F, dice),
        placed({1.9F, 0, 0}));
    portal.rubble.add(lathe(6, {{-0.8F, 0.6F, 0.6F}, {0.8F, 0.6F, 0.6F}}, {limestone * 0.95F}),
                      placed({0.4F, 0.5F, -0.8F}, {0, 30, 90}));
    return portal;
}

Prop buildObelisk() {
    Prop obelisk{.height = 8};
    const QMatrix4x4 squared = placed({}, {0, 45, 0});
    obelisk.solid.add(lathe(4,
                            {{0, 1.3F, 1.3F}, {0.8F, 1.3F, 1.3F}, {0.8F, 0.9F, 0.9F}, {8.4F, 0.56F, 0.56F}},
                            {rgb(0x96685c)}),
                      squared);
    obelisk.solid.add(lathe(4, {{8.4F, 0.56F, 0.56F}, {9.4F}}, {gilding, 0.6F}), squared);
    for (int glyph = 0; glyph < 4; ++glyph) {
        const Point middle(0, 2.4F + 1.3F * float(glyph), 0.61F - 0.04F * float(glyph));
        const Point across(glyph % 2 ? 0.1F : 0.22F, 0, 0);
        obelisk.rune.addFace(
            std::array{middle - up * 0.35F, middle + across, middle + up * 0.35F, middle - across}, {white});
    }
    return obelisk;
}

Prop buildPalm(Dice& dice) {
    Prop palm{.radius = 2};
    const Point crown(dice.about(1.5F), dice.between(6, 8.5F), dice.about(1));
    palm.solid = rods(curve({}, up * crown.y() * 0.6F, crown, 3), 0.3F, 0.17F, {rgb(0x80583c)});
    for (int frond = 0; frond < 7; ++frond) {
        const Point out = around((frond + dice.about(0.3F)) / 7.0);
        const Point side = Point::crossProduct(out, up) * 0.45F - up * 0.3F;
        const Point bend = crown + out * 1.4F + up * dice.between(0.3F, 0.9F);
        const Point tip = crown + out * 3 - up * dice.between(0.3F, 1.3F);
        palm.solid.add(leaf({crown, bend + side, tip, bend}, {rgb(0x3f7a48)}));
    }
    return palm;
}

void paintDesert(const Distance& far, float arenaRadius, Dice& dice) {
    constexpr int dunes = 12;
    for (int range = 0; range < 2; ++range)
        for (int dune = 0; dune < dunes; ++dune) {
            const float away = (arenaRadius + 45 + 55 * float(range)) * dice.between(0.92F, 1.08F);
            const Colour sand = blend(rgb(0xc07a58), rgb(0xf0b480), float(range));
            far.peak(around((dune + dice.about(0.3F) + 0.5 * range) / dunes) * away - up * 0.5F, away * 0.31F,
                     away * dice.between(0.035F, 0.055F + 0.025F * float(range)), sand, sand * 1.08F, 0,
                     dice);
        }
    for (const auto& [turns, size] : {std::pair(0.535, 0.125F),
                                      {0.585, 0.08F},
                                      {0.36, 0.095F},
                                      {0.2, 0.11F},
                                      {0.77, 0.12F},
                                      {0.02, 0.13F},
                                      {0.95, 0.07F},
                                      {0.7, 0.06F}}) {
        const float height = size * far.radius;
        Mesh pyramid = lathe(
            4, {{0, 1.15F * height, 1.15F * height}, {0.86F * height, 0.161F * height, 0.161F * height}},
            {rgb(0xd89870)});
        pyramid.add(
            lathe(4, {{0.86F * height, 0.161F * height, 0.161F * height}, {height}}, {gilding * 1.7F}));
        far.solid(pyramid, placed(around(turns) * far.radius * 0.62F - up, {0, float(360 * turns) + 16, 0}),
                  0.3F);
    }
    far.ground(arenaRadius + 8, -0.3F, far.haze * 0.92F);
    far.disc(sunTurn, 0.075F, 0.07F, rgb(0xfffbe6), rgb(0xffeeb0));
    far.sky({{-0.02F, far.haze},
             {0.05F, rgb(0xe89a84)},
             {0.17F, rgb(0x9a7c9c)},
             {0.36F, rgb(0x3f6690)},
             {0.9F, rgb(0x24446e)}},
            rgb(0x48421c));
}

void drawSand(Canvas& canvas, const Weather& weather) {
    drawFlurry(
        canvas,
        {(30 + 50 * weather.fury) * weather.wind, {2.6F, 0.1F, 0.8F}, light(rgb(0xffe0a0), 0.7F), 0.06F});
}

} // namespace

Place dawnTemple(float arenaRadius) {
    const Colour haze = rgb(0xd8987c);
    Place place{.floor = buildFloor(arenaRadius, {rgb(0xa48a6c), rgb(0x748478), rgb(0xc49c6c), 12, 0, 0.12F,
                                                  1.4F, rgb(0xd0a070)}),
                .calm{.key{1.25F, 0.92F, 0.6F},
                      .rim{0.9F, 0.45F, 0.3F},
                      .sky{0.2F, 0.22F, 0.34F},
                      .ground{0.2F, 0.12F, 0.09F},
                      .fog = haze * 0.92F,
                      .keyOutside = 0.85F},
                .mood = 0.3F,
                .ring = rgb(0x1fb8c0),
                .ringGlow = 0.35F,
                .debris = rgb(0xc09870),
                .mist = rgb(0xf0c09a),
                .drawAir = drawSand};
    // The sun goes into eclipse.
    place.furious = {.key{1.2F, 0.85F, 0.62F},
                     .rim{1.1F, 0.6F, 0.2F},
                     .sky{0.12F, 0.1F, 0.26F},
                     .ground{0.12F, 0.06F, 0.1F},
                     .fog = rgb(0x6e4460),
                     .washDark = rgb(0x04042a),
                     .washBright = rgb(0x54305c),
                     .wash = 0.74F,
                     .keyOutside = 0.4F};
    place.drawSky = [](Canvas& canvas, const Weather& weather) {
        const float away = 0.85F * skyRadius(float(canvas.frame.world.arenaRadius));
        const Point across = around(sunTurn + 0.25) * 0.07F * away;
        const Arc sun{(around(sunTurn) + up * 0.075F) * away, 0, 1, up * 0.07F * away, across};
        if (weather.fury <= 0 || !canvas.brush.view().sees(sun.centre, 0.15F * away))
            return;
        canvas.brush.band(sun, 0.98F, 1.5F, light(gilding, weather.fury), {});
        canvas.brush.band(sun, 0, 1, veil(rgb(0x180c24), weather.fury), veil(rgb(0x180c24), weather.fury));
    };

    Dice dice(37);
    place.props = buildKerb(arenaRadius, 24, [&](float half) {
        return Carving::box({0.96F * half, dice.between(0.1F, 0.2F), 0.32F})
            .weathered(limestone * 1.2F, 0, dice);
    });
    constexpr int sites = 12;
    for (int site = 0; site < sites; ++site) {
        const double turns = (site + 0.85) / sites;
        const Prop prop = site % 3 == 2 ? buildObelisk() : buildPortal(site % 4 != 0, dice);
        place.props.push_back(prop.standingAt(turns, arenaRadius + 5));
        if (site % 3 != 1)
            place.props.push_back(
                buildPalm(dice).standingAt(turns + 0.45 / sites, arenaRadius + dice.between(8, 11)));
    }
    const float radius = skyRadius(arenaRadius);
    paintDesert({place.backdrop, radius, haze, {1.1F, 1, 0.85F}, {0.5F, 0.42F, 0.62F}, sunTurn}, arenaRadius,
                dice);
    const Heavens heavens{place.heavens, radius};
    for (int cloud = 0; cloud < 14; ++cloud)
        heavens.glow(cloud / 14.0 + dice.about(0.03F), dice.between(0.12F, 0.3F), dice.between(0.12F, 0.24F),
                     dice.between(0.008F, 0.016F), veil(rgb(0xffc8a8), 0.5F));
    return place;
}

} // namespace golem::art
