#include "app/duel/scene/arena/Ambience.h"
#include "app/duel/scene/arena/Distance.h"
#include "app/duel/scene/arena/Floor.h"
#include "app/duel/scene/places/Place.h"
#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Rods.h"

namespace golem::art {
namespace {

constexpr Colour freshSnow = rgb(0xe6eefc);
constexpr Colour needles = rgb(0x24484c);
constexpr Colour granite = rgb(0x566078);
constexpr double hugeMoonTurn = 0.475;

Mesh buildFir(float height, Dice& dice) {
    Mesh fir = rods({{}, up * height * 0.25F}, 0.04F * height, 0.03F * height, {rgb(0x3c3038)});
    for (int tier = 0; tier < 3; ++tier) {
        const float low = height * (0.16F + 0.24F * float(tier));
        const float wide = height * (0.26F - 0.065F * float(tier));
        const QMatrix4x4 turned = placed({}, {0, dice.about(30), 0});
        fir.add(lathe(5, {{low, wide, wide}, {low + 0.1F * height, 0.72F * wide, 0.72F * wide}}, {needles}),
                turned);
        fir.add(lathe(5, {{low + 0.1F * height, 0.72F * wide, 0.72F * wide}, {low + 0.37F * height}},
                      {freshSnow * 0.9F}),
                turned);
    }
    return fir;
}

Prop buildLantern() {
    constexpr Colour candle = rgb(0xffc070);
    Prop lantern{.height = 2.2F, .radius = 0.6F, .lamp = Lamp{{0, 1.7F, 0}, candle}, .lampRadius = 1};
    const QMatrix4x4 squared = placed({}, {0, 45, 0});
    lantern.solid.add(
        lathe(4, {{0, 0.55F, 0.55F}, {0.3F, 0.26F, 0.26F}, {1.2F, 0.22F, 0.22F}, {1.45F, 0.55F, 0.55F}},
              {granite}),
        squared);
    lantern.solid.add(lathe(4, {{1.45F, 0.34F, 0.34F}, {1.95F, 0.34F, 0.34F}}, {candle, 1}), squared);
    for (int post = 0; post < 4; ++post) {
        const Point corner = around(0.125 + 0.25 * post) * 0.35F;
        lantern.solid.add(
            rods({corner + up * 1.45F, corner + up * 1.95F}, 0.07F, 0.07F, {granite * 0.6F}, 3));
    }
    lantern.solid.add(lathe(4, {{1.95F, 0.8F, 0.8F}, {2.2F, 0.5F, 0.5F}, {2.55F}}, {freshSnow}), squared);
    return lantern;
}

void paintWinter(const Distance& far, float arenaRadius, Dice& dice) {
    constexpr int firs = 70;
    for (int fir = 0; fir < firs; ++fir) {
        const double turns = (fir + dice.about(0.5F)) / double(firs);
        const float height = dice.between(6, 12);
        const Point foot = around(turns) * (arenaRadius + dice.between(42, 75));
        if (std::abs(turns - hugeMoonTurn) > 0.03)
            far.solid(lathe(4, {{0, 0.24F * height, 0.24F * height}, {height}}, {needles * 1.5F}),
                      placed(foot - up, {0, dice.about(45), 0}), 0.25F);
    }
    constexpr int peaks = 15;
    for (int peak = 0; peak < peaks; ++peak) {
        const double turns = (peak + dice.about(0.3F)) / double(peaks);
        const float height =
            dice.between(0.1F, 0.19F) * blend(0.4F, 1.0F, smooth(0.03, 0.1, std::abs(turns - hugeMoonTurn)));
        far.peak(around(turns) * far.radius * dice.between(0.6F, 0.72F) - up, far.radius * 0.2F,
                 far.radius * height, granite, freshSnow, 0.25F, dice);
    }
    far.ground(arenaRadius + 10, -0.3F, rgb(0x4a5e90));
    // Its seas, each made of discs that overlap.
    float nearer = 0.02F;
    for (const Point sea : {Point(-0.07F, 0.08F, 0.05F), {0.08F, 0.03F, 0.038F}, {-0.03F, -0.09F, 0.03F}})
        for (int blot = 0; blot < 4; ++blot)
            far.disc(hugeMoonTurn + (sea.x() + dice.about(sea.z())) / fullTurn,
                     0.24F + sea.y() + dice.about(sea.z()), sea.z() * dice.between(0.5F, 1), rgb(0xc6d2f0),
                     rgb(0xc6d2f0), nearer += 0.002F);
    far.disc(hugeMoonTurn, 0.24F, 0.21F, rgb(0xeef3ff), rgb(0xd0dcfa));
    far.sky({{-0.02F, far.haze}, {0.16F, rgb(0x1c2a5c)}, {0.45F, rgb(0x0c1232)}, {0.9F, rgb(0x060920)}},
            rgb(0x1c2a48));
}

/// One ribbon round the side away from the moon: bright along its hem, and fading upward.
void paintAurora(Mesh& heavens, float radius) {
    constexpr int folds = 72;
    const auto fold = [&](int index, float rise) {
        const double share = double(index) / folds;
        const float hem = 0.24F + 0.045F * wave(share * 3) + 0.018F * wave(share * 8);
        const float strength = smooth(0, 0.12, std::min(share, 1 - share)) * (0.3F + 0.1F * wave(share * 19));
        return Vertex{(around(hugeMoonTurn + 0.1 + 0.8 * share) + up * (hem + rise)) * radius,
                      up,
                      rise == 0  ? light(rgb(0x30e8a8), strength)
                      : rise > 0 ? light(rgb(0x5030a0), 0.02F)
                                 : Ink(),
                      {}};
    };
    for (int index = 0; index < folds; ++index)
        for (const float rise : {-0.012F, 0.13F})
            heavens.addFace({fold(index, 0), fold(index + 1, 0), fold(index + 1, rise), fold(index, rise)});
}

void drawBloodMoon(Canvas& canvas, const Weather& weather) {
    const float away = 0.82F * skyRadius(float(canvas.frame.world.arenaRadius));
    const Arc moon{(around(hugeMoonTurn) + up * 0.24F) * away, 0, 1, up * 0.216F * away,
                   around(hugeMoonTurn + 0.25) * 0.216F * away};
    if (weather.fury > 0 && canvas.brush.view().sees(moon.centre, 0.3F * away))
        canvas.brush.band(moon, 0, 1, veil(rgb(0xd8402c), 0.5F * weather.fury),
                          veil(rgb(0x98101c), 0.62F * weather.fury));
}

void drawSnowfall(Canvas& canvas, const Weather& weather) {
    drawFlurry(canvas,
               {(90 + 70 * weather.fury) * weather.wind, {1.2F, -1.6F, 0.4F}, veil(white, 0.9F), 0.075F});
}

} // namespace

Place moonlitSnow(float arenaRadius) {
    Place place{.floor = buildFloor(arenaRadius, {rgb(0x6488b4), rgb(0x7496c0), rgb(0xa8bcdc), 14, 0, 0.35F,
                                                  3.4F, rgb(0xd0dcf4)}),
                .calm{.key{0.85F, 0.92F, 1.1F},
                      .rim{0.35F, 0.55F, 1.0F},
                      .sky{0.14F, 0.19F, 0.34F},
                      .ground{0.16F, 0.2F, 0.32F},
                      .fog = rgb(0x4a5e90),
                      .keyOutside = 0.5F},
                .mood = 0.3F,
                .ring = rgb(0x3070c0),
                .ringGlow = 0.3F,
                .debris = rgb(0xb8d8f8),
                .mist = rgb(0x9ab0e0),
                .drawSky = drawBloodMoon,
                .drawAir = drawSnowfall};
    // The moon turns red.
    place.furious = {.key{0.95F, 0.85F, 1.05F},
                     .rim{0.9F, 0.3F, 0.5F},
                     .sky{0.15F, 0.14F, 0.3F},
                     .ground{0.18F, 0.14F, 0.26F},
                     .fog = rgb(0x464078),
                     .washDark = rgb(0x060420),
                     .washBright = rgb(0x4c4088),
                     .wash = 0.8F,
                     .keyOutside = 0.4F};

    Dice dice(43);
    place.props = buildKerb(arenaRadius + 0.4F, 20, [&](float half) {
        const float height = dice.between(0.18F, 0.3F);
        return lathe(6, {{0, 1.45F * half, 1}, {0.7F * height, 0.9F * half, 0.5F}, {height}}, {freshSnow});
    });
    constexpr int sites = 20;
    for (int site = 0; site < sites; ++site) {
        const double turns = (site + 0.5) / sites;
        if (site % 2 == 0)
            place.props.push_back(buildLantern().standingAt(turns, arenaRadius + 3.4F));
        const float height = dice.between(4, 10);
        Prop fir{.height = 0.6F * height, .radius = 0.22F * height, .solid = buildFir(height, dice)};
        if (site % 3 == 0)
            fir.rubble.add(Carving::boulder({1.3F, 0.8F, 1}, 9, dice).weathered(granite, 1, dice, freshSnow),
                           placed({2, 0.2F, 2}));
        if (std::abs(turns - hugeMoonTurn) > 0.06)
            place.props.push_back(
                fir.standingAt(turns + dice.about(0.012F), arenaRadius + dice.between(8, 14)));
    }
    const float radius = skyRadius(arenaRadius);
    paintWinter(
        {place.backdrop, radius, rgb(0x34467c), {0.8F, 0.86F, 1}, {0.26F, 0.32F, 0.56F}, hugeMoonTurn},
        arenaRadius, dice);
    const Heavens heavens{place.heavens, radius};
    for (int star = 0; star < 110; ++star)
        heavens.glow(dice.between(0, 1), dice.between(0.14F, 0.6F), 0.003F, 0.003F,
                     light(freshSnow, dice.between(0.2F, 0.9F)));
    paintAurora(place.heavens, 0.9F * radius);
    return place;
}

} // namespace golem::art
