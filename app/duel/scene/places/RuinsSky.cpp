#include "app/duel/scene/places/RuinsSky.h"

#include "app/duel/scene/arena/Distance.h"

namespace golem::art {
namespace {

constexpr Colour zenith = rgb(0x070b1c); // The window's own colour, so the sky can end there.

constexpr float moonTurn = 0.425F; // Where round the horizon it hangs.
constexpr Colour horizon = rgb(0x222f5e);
constexpr Colour mist = rgb(0x161e40);
constexpr float lowestRidge = 0.05F; // No sky is drawn below it.

/// Paints on the inside of a cylinder round the arena. Heights are shares of its radius.
struct Panorama {
    Brush& brush;
    float radius = 0;

    Point point(double turns, float height) const { return (around(turns) + up * height) * radius; }

    /// The haze is brighter toward the moon.
    static Ink hazy(Colour colour, double turns) {
        return veil(blend(zenith, colour, 0.88F + 0.22F * wave(turns - moonTurn + 0.25)), 1);
    }

    void panel(double from, double to, float base, float fromTop, float toTop, Colour low,
               Colour high) const {
        brush.sheet(point(from, base), point(to, base), point(from, fromTop), point(to, toTop),
                    hazy(low, from), hazy(high, from));
    }
};

void paintSky(const Panorama& sky) {
    constexpr int panels = 22;
    for (int panel = 0; panel < panels; ++panel) {
        const double from = double(panel) / panels;
        const double to = double(panel + 1) / panels;
        sky.panel(from, to, -0.13F, -0.073F, -0.073F, zenith, mist);
        sky.panel(from, to, lowestRidge - 0.005F, 0.2F, 0.2F, horizon, zenith);
    }
}

void paintHeavens(const Panorama& sky, Dice& dice) {
    const auto glow = [&](double turns, float height, float wide, float tall, Ink ink) {
        sky.brush.pool(sky.point(turns, height), around(turns + 0.25) * wide * sky.radius,
                       up * tall * sky.radius, ink);
    };
    for (int star = 0; star < 130; ++star) {
        // Most are low, where the camera looks.
        const float height = 0.12F + dice.between(0, 1) * dice.between(0.2F, 0.9F);
        const float size = dice.between(0.002F, 0.0038F);
        glow(dice.between(0, 1), height, size, size, light(rgb(0xbfd0ff), dice.between(0.15F, 0.8F)));
    }
    for (int cloud = 1; cloud < 12; ++cloud)
        glow(moonTurn + cloud / 12.0 + dice.about(0.02F), dice.between(0.14F, 0.23F),
             dice.between(0.16F, 0.3F), dice.between(0.01F, 0.02F), veil(rgb(0x2c3a6e), 0.5F));
}

void paintPeaks(const Panorama& range, int peaks, float base, float tallest, Colour colour, Dice& dice) {
    const float lowest = tallest * lowestRidge / 0.14F;
    const float first = lowest;
    float height = first;
    for (int peak = 0; peak < peaks; ++peak) {
        const float massif = 0.55F + 0.3F * wave(peak * 7.0 / peaks + tallest * 9);
        const float next =
            peak + 1 == peaks ? first : std::max(lowest, tallest * (massif + dice.about(0.17F)));
        range.panel(double(peak) / peaks, double(peak + 1) / peaks, base, height, next, mist, colour);
        height = next;
    }
}

/// Broken towers, some still joined by the arches of an aqueduct.
void paintRuins(const Panorama& ruins, Dice& dice) {
    constexpr Colour colour = rgb(0x0d1330);
    constexpr int sites = 9;
    constexpr double width = 0.0022;
    constexpr double bay = 0.0095;
    for (int site = 0; site < sites; ++site) {
        double turn = (site + dice.about(0.25F)) / sites;
        const float deck = dice.between(0.035F, 0.07F);
        const int piers = int(dice.between(2, 6));
        for (int pier = 0; pier < piers; ++pier, turn += bay) {
            const bool tower = dice.chance(0.3F);
            const float top = deck + (tower ? dice.between(0.04F, 0.09F) : dice.between(0, 0.015F));
            const double half = tower ? width * 1.1 : width / 2;
            ruins.panel(turn - half, turn + half, -0.07F, top, top + dice.about(0.012F), mist, colour);
            for (int step = 0; step < 6 && pier + 2 < piers; ++step) {
                const auto underside = [&](int at) {
                    return ruins.point(turn + bay * at / 6,
                                       deck - 0.034F + 0.025F * std::sqrt(std::abs(wave(at / 12.0))));
                };
                const Ink ink = Panorama::hazy(colour * 1.08F, turn);
                ruins.brush.sheet(underside(step), underside(step + 1),
                                  ruins.point(turn + bay * step / 6, deck),
                                  ruins.point(turn + bay * (step + 1) / 6, deck), ink, ink);
            }
        }
    }
}

} // namespace

Mesh buildRuinsBackdrop(float arenaRadius) {
    Mesh backdrop;
    const Viewpoint unused;
    Brush brush(backdrop, unused);
    Dice dice(23);
    const float radius = skyRadius(arenaRadius);
    paintRuins({brush, radius * 0.8F}, dice);
    paintPeaks({brush, radius * 0.85F}, 72, -0.075F, 0.06F, rgb(0x10173a), dice);
    paintPeaks({brush, radius * 0.9F}, 60, 0.018F, 0.14F, rgb(0x151d42), dice);
    paintSky({brush, radius});
    return backdrop;
}

Mesh buildRuinsHeavens(float arenaRadius) {
    Mesh heavens;
    const Viewpoint unused;
    Brush brush(heavens, unused);
    Dice dice(29);
    paintHeavens({brush, skyRadius(arenaRadius) * 0.95F}, dice);
    return heavens;
}

void drawMoon(Canvas& canvas) {
    const Viewpoint& view = canvas.brush.view();
    const Point centre = (around(moonTurn) + up * 0.23F) * 12 * float(canvas.frame.world.arenaRadius + 10);
    const float size = 0.04F * Point::dotProduct(centre - view.eye, view.forward);
    if (size <= 0 || !view.sees(centre, 2.8F * size))
        return;
    const auto disc = [&](float right, float top, float radius, Colour colour) {
        const Point middle = centre + (view.right * right + view.top * top) * size;
        // At unit radius, so that it has few sides however far away it is.
        const Arc arc{middle, 0, 1, view.top * radius * size, view.right * radius * size};
        canvas.brush.band(arc, 0, 0.95F, veil(colour, 1), veil(colour, 1));
        canvas.brush.band(arc, 0.95F, 1, veil(colour, 1), {});
    };
    canvas.brush.spot(centre, 2.8F * size, light(rgb(0x4a63b8), 0.5F));
    disc(0, 0, 1, rgb(0xb4c2ec));
    disc(-0.07F, 0.05F, 0.9F, rgb(0xd8e2ff));
    Dice dice(8);
    for (int sea = 0; sea < 7; ++sea) {
        const Point way = around(sea / 7.0) * dice.between(0.2F, 0.5F);
        const auto corner = [&](float right, float top) {
            return centre + (view.right * (way.x() + right * dice.between(0.1F, 0.3F)) +
                             view.top * (way.z() + top * dice.between(0.1F, 0.3F))) *
                                size;
        };
        const std::array corners{corner(-1, 0), corner(0, 1), corner(0, -1), corner(1, 0)};
        const Ink ink = veil(rgb(0xa9b8e6), 0.4F);
        canvas.brush.sheet(corners[0], corners[1], corners[2], corners[3], ink, ink);
    }
}

void drawMotes(Canvas& canvas) {
    constexpr float ceiling = 9;
    const auto radius = float(canvas.frame.world.arenaRadius);
    const double seconds = canvas.seconds();
    Dice dice(3);
    for (int mote = 0; mote < (canvas.style.rich ? 260 : 56); ++mote) {
        const double life = dice.between(0, 1) + seconds / dice.between(14, 30);
        const auto risen = float(life - std::floor(life));
        const double turn = dice.between(0, 1) + 0.006 * wave(life * 3);
        const Point position = around(turn) * (radius + dice.between(0, 11)) + up * (risen * ceiling);
        const Colour colour = dice.chance(0.25F) ? rgb(0xffc98a) : rgb(0x8fa2ff);
        const float size = dice.between(0.06F, 0.13F);
        const float distant = smooth(4, 9, (position - canvas.brush.view().eye).length());
        if (distant > 0 && canvas.brush.view().sees(position, size))
            canvas.brush.spot(position, size, light(colour, 0.85F * swell(0, 0.2, 1, risen) * distant));
    }
}

} // namespace golem::art
