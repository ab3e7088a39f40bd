#include "app/duel/scene/arena/Ambience.h"
#include "app/duel/scene/arena/Distance.h"
#include "app/duel/scene/arena/Floor.h"
#include "app/duel/scene/places/Place.h"
#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Rods.h"

namespace golem::art {
namespace {

constexpr Colour wetRock = rgb(0x5c686c);
constexpr Colour stormCloud = rgb(0x6c8488);
constexpr float cloudLevel = -9;

/// A standing stone that leans away from the fight, with a banner on a pole beside it.
Prop buildMenhir(bool bannered, Dice& dice) {
    const float half = dice.between(2.2F, 3.8F);
    Prop menhir{.height = 2 * half, .radius = 1.3F, .lamp = Lamp{{0, half, 0.6F}}};
    Carving stone = Carving::box({0.95F, half, 0.55F});
    for (const float side : {1.0F, -1.0F})
        stone.cut(Point(side, 0.14F, dice.about(0.3F)).normalized(), 0.8F)
            .cut(Point(side, dice.between(0.6F, 1.2F), 0).normalized(), 0.66F * half);
    const QMatrix4x4 leaning = placed({}, {-6, 0, dice.about(7)}) * placed(up * (half - 0.3F));
    menhir.solid.add(stone.weathered(wetRock * 0.85F, 0.7F, dice), leaning);
    for (const float y : {0.5F, -0.1F, -0.7F}) // Three peaks, one above another.
        menhir.rune.add(leaf({{-0.26F, y, 0.57F}, {0.26F, y, 0.57F}, {0, y + 0.38F, 0.57F}}, {white}),
                        leaning);
    menhir.rubble.add(Carving::boulder({1.1F, 0.55F, 0.8F}, 9, dice).weathered(wetRock, 0.7F, dice),
                      placed({dice.about(1.5F), 0.1F, 0.3F}));
    if (!bannered)
        return menhir;
    const Point top(2, 6.5F, 0);
    menhir.solid.add(rods({{1.8F, 0, 0}, top}, 0.09F, 0.06F, {rgb(0x4a3a30)}, 3));
    menhir.solid.add(
        leaf({top, top - up * 1.3F, top + Point(1.5F, -0.7F, 0.3F), top + Point(1.4F, 0.15F, 0.3F)},
             {rgb(0xc89a30), 0.2F}));
    menhir.solid.add(leaf(
        {top + Point(1.4F, 0.15F, 0.3F), top + Point(1.5F, -0.7F, 0.3F), top + Point(3.2F, -0.5F, -0.3F)},
        {rgb(0xa87a24), 0.2F}));
    return menhir;
}

Prop buildCrag(Dice& dice) {
    const float size = dice.between(1.6F, 2.8F);
    Prop crag{.radius = size};
    crag.solid.add(
        Carving::boulder({size, 2.2F * size, size}, 12, dice).weathered(wetRock * 0.65F, 0.5F, dice),
        placed(up * -dice.between(0.6F, 1.5F) * size, dice.inBox(12)));
    return crag;
}

void paintStorm(const Distance& far, float arenaRadius, Dice& dice) {
    const auto cloud = [&](double turns, float away, float y, float size, Colour colour, float hazy) {
        const QMatrix4x4 place = placed(around(turns) * away + up * y, {0, float(360 * turns), 0});
        Mesh lumps;
        for (const float aside : {0.0F, -1.25F, 1.25F}) {
            const float lump = size * (aside == 0 ? 1 : dice.between(0.5F, 0.75F));
            lumps.add(lathe(5, {{-0.3F * lump}, {0.05F * lump, 1.15F * lump, 0.9F * lump}, {0.7F * lump}},
                            {colour}),
                      scaled(placed({1.4F * aside * size, dice.about(0.2F) * size, 0}), {1.7F, 0.85F, 1}) *
                          placed({}, {0, dice.about(30), 0}));
        }
        Distance{far.mesh, far.radius, colour * 0.62F, far.lit, far.shade * 1.3F, far.lightTurn}.solid(
            lumps, place, hazy);
    };
    for (int bank = 0; bank < 13; ++bank)
        cloud((bank + dice.about(0.4F)) / 13.0, far.radius * dice.between(0.24F, 0.4F), cloudLevel,
              far.radius * dice.between(0.018F, 0.03F), stormCloud * 1.5F, 0);
    for (int peak = 0; peak < 11; ++peak)
        far.peak(around((peak + dice.about(0.35F)) / 11.0) * far.radius * dice.between(0.48F, 0.66F) +
                     up * cloudLevel,
                 far.radius * dice.between(0.06F, 0.1F), far.radius * dice.between(0.07F, 0.16F),
                 wetRock * 0.6F, wetRock * 0.9F, 0.2F, dice);
    for (int bank = 0; bank < 18; ++bank) {
        const float rise = bank % 2 ? dice.between(0.2F, 0.27F) : dice.between(0.33F, 0.44F);
        cloud((bank + dice.about(0.4F)) / 18.0, far.radius * (0.88F - 0.5F * rise), far.radius * rise,
              far.radius * dice.between(0.05F, 0.075F), stormCloud * (0.8F - 0.7F * rise), 0);
    }
    far.ground(arenaRadius + 2, cloudLevel, rgb(0x2c3c44));
    far.sky({{-0.05F, far.haze}, {0.06F, rgb(0x6c8c88)}, {0.2F, rgb(0x30464c)}, {0.5F, rgb(0x121c24)}},
            rgb(0x242410));
}

/// One bolt every few seconds, far off. It lights no more than its own part of the sky.
void drawLightning(Canvas& canvas, const Weather& weather) {
    constexpr double period = 1.3; // Seconds.
    const double bolts = canvas.seconds() / period;
    Dice dice(int(std::floor(bolts)) + 1000);
    const float strength = swell(0, 0.04, 0.45, bolts - std::floor(bolts)) * weather.wind;
    if (canvas.style.calm || strength <= 0 || !dice.chance(0.45F + 0.55F * weather.fury))
        return;
    const float away = 0.42F * skyRadius(float(canvas.frame.world.arenaRadius));
    Point from =
        (around(dice.chance(0.5F) ? dice.between(0, 1) : dice.between(0.35F, 0.65F)) + up * 0.36F) * away;
    canvas.brush.spot(from, 0.16F * away, light(rgb(0x9ad0ff), 0.35F * strength));
    const Ink ink = light(rgb(0xdcefff), 1.4F * strength);
    for (int step = 0; step < 8; ++step) {
        const Point to = from + (dice.inBox(0.028F) - up * 0.052F) * away;
        canvas.brush.streak(from, to, 0.004F * away, ink, ink);
        if (step % 3 == 1)
            canvas.brush.streak(to, to + (dice.inBox(0.07F) - up * 0.06F) * away, 0.002F * away, ink, {});
        from = to;
    }
}

void drawRain(Canvas& canvas, const Weather& weather) {
    drawFlurry(canvas, {(70 + 50 * weather.fury) * weather.wind,
                        {7, -20, 2},
                        light(rgb(0xb4d0dc), 0.36F),
                        0.018F,
                        0,
                        0.06F});
}

} // namespace

Place stormSummit(float arenaRadius) {
    constexpr float margin = 8.5F; // The Titan's arms clear the standing stones.
    Place place{.floor = buildFloor(arenaRadius, {rgb(0x505c60), rgb(0x4a5852), rgb(0x405a40), margin, 0,
                                                  0.6F, 3, rgb(0x3e5a40)}),
                .calm{.key{1.9F, 1.75F, 1.45F},
                      .rim{0.4F, 0.75F, 0.9F},
                      .sky{0.2F, 0.26F, 0.3F},
                      .ground{0.12F, 0.16F, 0.18F},
                      .fog = rgb(0x364a50),
                      .keyOutside = 0.35F},
                .mood = 0.35F,
                .ring = rgb(0x40b0c8),
                .ringGlow = 0.45F,
                .debris = rgb(0x7c8888),
                .mist = stormCloud,
                .drawSky = drawLightning,
                .drawAir = drawRain};
    place.furious = {.key{1.8F, 1.55F, 1.55F},
                     .rim{0.7F, 0.5F, 1.1F},
                     .sky{0.18F, 0.16F, 0.3F},
                     .ground{0.13F, 0.1F, 0.2F},
                     .fog = rgb(0x342c58),
                     .washDark = rgb(0x08061a),
                     .washBright = rgb(0x7a62b4),
                     .wash = 0.9F,
                     .keyOutside = 0.25F};

    Dice dice(47);
    place.props = buildKerb(arenaRadius + 0.2F, 18, [&](float half) {
        return Carving::boulder({half * dice.between(0.5F, 0.9F), dice.between(0.08F, 0.13F), 0.4F}, 7, dice)
            .weathered(wetRock, 0.5F, dice);
    });
    constexpr int cliffs = 18;
    for (int cliff = 0; cliff < cliffs; ++cliff) {
        Prop face{.radius = 0.6F * fullTurn * (arenaRadius + margin) / cliffs};
        face.rubble.add(lathe(5,
                              {{cloudLevel, face.radius * 1.3F, 3.4F},
                               {-0.5F, face.radius, 1.7F},
                               {dice.between(-0.05F, 0), face.radius * 0.6F, 0.7F}},
                              {wetRock * dice.between(0.6F, 0.8F)}));
        place.props.push_back(face.standingAt(double(cliff) / cliffs, arenaRadius + margin - 0.4F));
    }
    constexpr int sites = 11;
    for (int site = 0; site < sites; ++site) {
        place.props.push_back(
            buildMenhir(site % 3 == 1, dice)
                .standingAt((site + dice.about(0.15F)) / double(sites), arenaRadius + 6.8F));
        place.props.push_back(
            buildCrag(dice).standingAt((site + 0.5) / sites, arenaRadius + margin + dice.between(0, 1.5F)));
    }
    paintStorm(
        {place.backdrop, skyRadius(arenaRadius), rgb(0x587474), {1, 1.05F, 1}, {0.45F, 0.52F, 0.6F}, 0.45},
        arenaRadius, dice);
    return place;
}

} // namespace golem::art
