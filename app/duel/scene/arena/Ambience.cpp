#include "app/duel/scene/arena/Ambience.h"

namespace golem::art {
namespace {

/// A flash outlasts a third of a second, so blows in quick succession merge into one.
constexpr double flashSeconds = 0.8;

} // namespace

void drawArenaRing(Canvas& canvas, float glow) {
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
        glow * (canvas.frame.onTitle ? 0.5F : 1 - 0.7F * smooth(0, 1.5, canvas.frame.since(Result::Defeat)));
    const Arc arc = Arc::onFloor({});
    const float radius = float(canvas.frame.world.arenaRadius) + 0.3F; // Room for the hero's feet.
    canvas.brush.ring(arc, radius, 0.42F, light(colour, (0.48F + 0.2F * flash) * strength));
    canvas.brush.ring(arc, radius, 0.11F, light(blend(colour, white, 0.4F), strength));
    if (flash > 0 || canvas.style.rich)
        canvas.brush.band(arc, radius, radius,
                          light(colour, ((canvas.style.rich ? 0.24F : 0) + 0.35F * flash) * strength), {},
                          0.5F + 0.5F * flash);
}

void drawMist(Canvas& canvas, Colour colour) {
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
            canvas.brush.pool(centre, view.right * height * 5, up * height, veil(colour, 0.3F * distant));
    }
}

void drawFlurry(Canvas& canvas, const Flurry& flurry) {
    constexpr Point box(34, 15,
                        34); // Units. The world is tiled with these, and one is drawn ahead of the eye.
    const Viewpoint& view = canvas.brush.view();
    const Point corner = (view.eye + view.forward * 17 - box / 2) * Point(1, 0, 1);
    const double seconds = canvas.seconds();
    const float count = flurry.count * (canvas.style.rich ? 2.2F : 1);
    Dice dice(9);
    for (int speck = 0; float(speck) < count; ++speck) {
        const float pace = dice.between(0.7F, 1.3F);
        Point position;
        for (int axis = 0; axis < 3; ++axis) {
            const double tiles =
                dice.between(0, 1) + (flurry.velocity[axis] * pace * seconds - corner[axis]) / box[axis];
            position[axis] = corner[axis] + box[axis] * float(tiles - std::floor(tiles));
        }
        position += around(dice.between(0, 1) + seconds * 0.2 * pace) * flurry.sway;
        const Ink ink =
            flurry.ink * smooth(3, 7, (position - view.eye).length()) * std::min(count - float(speck), 1.0F);
        if (!view.sees(position, 1))
            continue;
        if (flurry.blur > 0)
            canvas.brush.spark(position, position - flurry.velocity * flurry.blur, flurry.size, ink);
        else
            canvas.brush.spot(position, flurry.size * pace, ink);
    }
}

} // namespace golem::art
