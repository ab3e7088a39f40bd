#include "app/duel/scene/arena/Ambience.h"
#include "app/duel/scene/arena/Distance.h"
#include "app/duel/scene/arena/Floor.h"
#include "app/duel/scene/places/Place.h"
#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Rods.h"

namespace golem::art {
namespace {

constexpr Colour firebrick = rgb(0x7a5044);
constexpr Colour sootyIron = rgb(0x4a4650);
constexpr Colour molten = rgb(0xff7a14);
constexpr Colour whiteHot = rgb(0xffd060);
constexpr float lavaLevel = -0.9F;

Prop buildOven(Dice& dice) {
    Prop oven{.radius = 2, .lamp = Lamp{{0, 1.1F, 1.75F}, molten}, .lampRadius = 2};
    oven.solid =
        mottled(lathe(6, {{lavaLevel, 2.1F, 1.8F}, {1.9F, 1.9F, 1.6F}, {3.3F, 0.95F, 0.9F}}, {firebrick}),
                0.12F, dice);
    oven.solid.add(mottled(lathe(6,
                                 {{3.2F, 1.05F, 1},
                                  {3.6F, 1.05F, 1},
                                  {3.6F, 0.7F, 0.7F},
                                  {7.4F, 0.58F, 0.58F},
                                  {7.4F, 0.85F, 0.85F},
                                  {7.9F, 0.9F, 0.9F}},
                                 {sootyIron}),
                           0.12F, dice));
    oven.solid.add(Carving::box({1.05F, 1.1F, 0.4F}).painted({sootyIron * 0.7F}), placed({0, 1.0F, 1.45F}));
    oven.solid.addFace(std::array{Point(-0.75F, 0.2F, 1.87F), Point(0.75F, 0.2F, 1.87F),
                                  Point(0.75F, 1.35F, 1.87F), Point(0, 1.85F, 1.87F),
                                  Point(-0.75F, 1.35F, 1.87F)},
                       {blend(molten, whiteHot, 0.5F), 1});
    for (const float x : {-0.4F, 0.0F, 0.4F})
        oven.solid.add(Carving::box({0.06F, 0.85F, 0.03F}).painted({rgb(0x1a1212)}),
                       placed({x, 1.0F, 1.92F}));
    return oven;
}

Prop buildGibbet(float height) {
    Prop gibbet{.height = height, .radius = 1.6F};
    gibbet.solid = rods({{-1, 0, 0}, {-1, height, 0}}, 0.3F, 0.2F, {sootyIron});
    gibbet.solid.add(rods({{-1.5F, height - 0.3F, 0}, {1.3F, height - 0.1F, 0}}, 0.18F, 0.14F, {sootyIron}));
    gibbet.solid.add(rods({{-1, height - 1.5F, 0}, {0.1F, height - 0.25F, 0}}, 0.1F, 0.1F, {sootyIron}, 3));
    const Point hook(1, height - 1.3F, 0);
    gibbet.solid.add(rods({hook + up * 1.1F, hook}, 0.05F, 0.05F, {sootyIron}, 3));
    for (int bar = 0; bar < 6; ++bar) {
        const Point out = around(bar / 6.0) * 0.6F;
        gibbet.solid.add(
            rods({hook, hook + out - up * 0.5F, hook + out - up * 2}, 0.06F, 0.06F, {firebrick}, 3));
    }
    gibbet.solid.add(lathe(6, {{-2.15F, 0.68F, 0.68F}, {-1.95F, 0.68F, 0.68F}}, {sootyIron}), placed(hook));
    return gibbet;
}

/// Islands of crust on a lake that is brightest in streaks.
void paintLava(const Distance& far, float inner, float outer, Dice& dice) {
    constexpr int islands = 130;
    for (int island = 0; island < islands; ++island) {
        const float out = std::pow(dice.between(0.05F, 1), 1.6F);
        const float size = dice.between(0.7F, 1.6F) * (1 + 2.6F * out);
        const Point centre = around(dice.between(0, 1)) * blend(inner + 3, outer, out) +
                             up * (lavaLevel + dice.between(0.05F, 0.2F));
        const auto corner = [&](double turns) {
            return std::pair(centre + around(turns + dice.about(0.06F)) * size * dice.between(0.7F, 1.2F),
                             blend(rgb(0x2c0e0c), rgb(0x80240c), dice.between(0, 1)));
        };
        far.face({corner(0), corner(0.2), corner(0.4), corner(0.6), corner(0.8)});
    }
    constexpr int sides = 40;
    const auto corner = [&](int side, float out) {
        const double turns = double(side) / sides;
        return std::pair(around(turns) * blend(inner, outer, out) + up * lavaLevel,
                         blend(rgb(0xe8480c), whiteHot, 0.35F + 0.35F * wave(turns * 9 + 3 * out)));
    };
    for (int side = 0; side < sides; ++side)
        for (const auto& [from, to] : {std::pair(0.0F, 0.2F), {0.2F, 1.0F}})
            far.face({corner(side, from), corner(side + 1, from), corner(side + 1, to), corner(side, to)});
}

/// Tiers of cells between buttresses, lit from below, with a fall of slag in every fifth bay.
void paintPrisonWall(const Distance& far, float radius, Dice& dice) {
    constexpr int bays = 25;
    const float storey = 0.125F * radius;
    const auto glowAt = [&](float y) {
        return blend(rgb(0x130a0c), rgb(0x5e2410), std::pow(ramp(5 * storey, lavaLevel, y), 3.0F));
    };
    const auto panel = [&](double from, double to, float inset, float low, float high, Colour lowColour,
                           Colour highColour) {
        const Point left = around(from / bays) * (radius - inset);
        const Point right = around(to / bays) * (radius - inset);
        far.face({{left + up * low, lowColour},
                  {right + up * low, lowColour},
                  {right + up * high, highColour},
                  {left + up * high, highColour}});
    };
    const auto masonry = [&](double from, double to, float inset, float low, float high, float tone) {
        panel(from, to, inset, low, high, glowAt(low) * tone, glowAt(high) * tone);
    };
    for (int bay = 0; bay < bays; ++bay) {
        const bool pours = bay % 5 == 3;
        if (pours) {
            const float spout = 1.75F * storey;
            panel(bay + 0.32, bay + 0.68, 3.4F, spout, spout + 0.22F * storey, rgb(0x5a2a18), rgb(0x24140f));
            for (int strand = -2; strand <= 2; ++strand) {
                const auto point = [&](double across, float y) {
                    return around((bay + 0.5 + across) / bays) * (radius - 3 + 0.1F * float(strand)) + up * y;
                };
                const Colour colour =
                    blend(whiteHot, rgb(0xe0400c), 0.4F * float(std::abs(strand)) + dice.about(0.15F));
                const double foot = 0.06 * strand + dice.about(0.015F);
                far.face({{point(foot - 0.032, lavaLevel), colour},
                          {point(foot + 0.032, lavaLevel), colour},
                          {point(0.03 * strand + 0.016, spout), molten},
                          {point(0.03 * strand - 0.016, spout), molten}});
            }
        }
        for (const auto& [low, high] : {std::pair(lavaLevel, 2 * storey), {2 * storey, 5 * storey}})
            masonry(bay - 0.1, bay + 0.1, 2, low, high, 1.2F);
        for (int tier = 0; tier < 3; ++tier) {
            const float low = lavaLevel + storey * float(tier);
            masonry(bay + 0.1, bay + 0.9, 1.2F, low + 0.88F * storey, low + storey, 1.35F);
            const Colour inside = blend(molten, glowAt(low), 0.4F + 0.17F * float(tier));
            if (!dice.chance(0.3F)) {
                masonry(bay + 0.32, bay + 0.68, 0.4F, low + 0.15F * storey, low + 0.68F * storey, 0.3F);
                continue;
            }
            for (int bar = 0; bar < 3; ++bar)
                panel(bay + 0.32 + 0.128 * bar, bay + 0.424 + 0.128 * bar, 0.4F, low + 0.15F * storey,
                      low + storey * (bar == 1 ? 0.72F : 0.62F), inside, inside * 0.6F);
        }
        for (const auto& [low, high] :
             {std::pair(lavaLevel, 2 * storey), {2 * storey, 5 * storey}, {5 * storey, 3 * radius}})
            masonry(bay, bay + 1, 0, low, high, 0.8F);
    }
}

void drawEmbers(Canvas& canvas, const Weather& weather) {
    drawFlurry(canvas, {(50 + 60 * weather.fury) * weather.wind,
                        {0.5F, 1.7F, 0.2F},
                        light(rgb(0xffa040), 1.2F),
                        0.07F,
                        0.7F});
}

} // namespace

Place furnacePit(float arenaRadius) {
    constexpr float margin = 4.4F;
    Place place{
        .floor = buildFloor(arenaRadius, {rgb(0x504c52), rgb(0x6a5650), rgb(0x3e3434), margin, 0, 0, 0.2F}),
        .calm{.key{1.35F, 1.2F, 1.1F},
              .rim{1.3F, 0.4F, 0.08F},
              .sky{0.14F, 0.15F, 0.22F},
              .ground{0.5F, 0.15F, 0.04F},
              .fog = rgb(0x40180e),
              .keyOutside = 0.3F},
        .mood = 0.25F,
        .ring = rgb(0xe06a20),
        .ringGlow = 0.4F,
        .debris = rgb(0x585054),
        .mist = rgb(0x6a2a14),
        .drawAir = drawEmbers};
    place.furious = place.calm;
    place.furious.key = {1.45F, 1.05F, 0.85F};
    place.furious.ground = {0.85F, 0.22F, 0.04F};
    place.furious.washDark = rgb(0x1c0204);
    place.furious.washBright = rgb(0xff8a1c);
    place.furious.wash = 0.7F;

    Dice dice(31);
    place.props = buildKerb(arenaRadius, 26, [&](float half) {
        // It and the quay lie level with the floor, so that neither cuts a warning in two.
        Mesh stone = lathe(4, {{0, 0.17F, 0.17F}, {0.2F}}, {sootyIron * 1.5F});
        stone.add(Carving::box({0.94F * half, 0.14F, 0.3F}).weathered(sootyIron * 1.2F, 0, dice),
                  placed(up * -0.125F));
        return stone;
    });
    constexpr int quays = 20;
    for (int quay = 0; quay < quays; ++quay) {
        const float edge = arenaRadius + margin;
        Prop wall{.radius = 0.52F * fullTurn * edge / quays};
        wall.rubble.add(Carving::box({wall.radius, 0.6F, 0.55F}).weathered(firebrick * 0.7F, 0, dice),
                        placed(up * -dice.between(0.585F, 0.595F)));
        place.props.push_back(wall.standingAt(double(quay) / quays, edge));
    }
    constexpr int sites = 12;
    for (int site = 0; site < sites; ++site) {
        const double turns = (site + 0.5) / sites;
        place.props.push_back(site % 2 ? buildGibbet(dice.between(5, 6.5F)).standingAt(turns, arenaRadius + 3)
                                       : buildOven(dice).standingAt(turns, arenaRadius + 5.6F));
    }
    const Distance far{place.backdrop};
    const float wall = 1.4F * arenaRadius + 38;
    paintLava(far, arenaRadius + margin / 2 - 3, wall + 1, dice);
    paintPrisonWall(far, wall, dice);
    return place;
}

} // namespace golem::art
