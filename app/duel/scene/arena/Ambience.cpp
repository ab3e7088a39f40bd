#include "app/duel/scene/arena/Ambience.h"

#include "app/duel/scene/arena/Backdrop.h"

namespace golem::art {
namespace {

/// A flash outlasts a third of a second, so blows in quick succession merge into one.
constexpr double flashSeconds = 0.8;

} // namespace

void drawArenaRing(Canvas& canvas) {
    const Palette& palette = canvas.style.palette;
    Colour colour = palette.ring;
    float flash = 0;
    for (const Event& event : canvas.frame.recent(canvas.style.calm ? 0 : flashSeconds)) {
        if (event.type != EventType::Hit && event.type != EventType::Opening &&
            event.type != EventType::Counter)
            continue;
        flash = smooth(flashSeconds, 0.3, canvas.frame.age(event.tick));
        const Colour flashed = event.type == EventType::Hit       ? palette.danger
                               : event.type == EventType::Opening ? palette.opening
                                                                  : palette.hero;
        colour = blend(colour, flashed, flash);
    }
    const float strength =
        canvas.frame.onTitle ? 0.5F : 1 - 0.7F * smooth(0, 1.5, canvas.frame.since(Result::Defeat));
    const Arc arc = Arc::onFloor({});
    const float radius = float(canvas.frame.world.arenaRadius) + 0.3F; // Room for the hero's feet.
    canvas.brush.ring(arc, radius, 0.42F, light(colour, (0.48F + 0.2F * flash) * strength));
    canvas.brush.ring(arc, radius, 0.11F, light(blend(colour, white, 0.4F), strength));
    if (flash > 0 || canvas.style.rich)
        canvas.brush.band(arc, radius, radius,
                          light(colour, ((canvas.style.rich ? 0.24F : 0) + 0.35F * flash) * strength), {},
                          0.5F + 0.5F * flash);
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

void drawMist(Canvas& canvas) {
    constexpr int banks = 22;
    const Viewpoint& view = canvas.brush.view();
    Dice dice(4);
    for (int bank = 0; bank < banks; ++bank) {
        const double turn = double(bank) / banks + canvas.seconds() / dice.between(260, 600);
        const float height = dice.between(0.9F, 1.7F);
        const Point centre =
            around(turn) * (float(canvas.frame.world.arenaRadius) + dice.between(6, 12)) + up * height * 0.7F;
        const float distant = smooth(14, 22, (centre - view.eye).length());
        if (distant > 0)
            canvas.brush.pool(centre, view.right * height * 5, up * height,
                              veil(rgb(0x3a4a8c), 0.3F * distant));
    }
}

} // namespace golem::art
