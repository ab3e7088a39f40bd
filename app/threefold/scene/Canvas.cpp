#include "app/threefold/scene/Canvas.h"

#include <utility>

namespace golem::art::side {

Tint Canvas::flash(Tick hurt) const {
    return {rgb(0xffd0a0), style.calm ? 0 : 0.3F * smooth(0.42, 0.33, frame.age(hurt))};
}

void Canvas::shadow(Point centre, float radius) {
    brush.floorPool(centre, radius * (style.rich ? 1.3F : 1.05F), veil(rgb(0x08061a), 0.75F));
    if (style.rich)
        brush.pool({centre.x() - radius, markHeight, centre.z() + radius * 0.6F},
                   Point(1.9F, 0, -1.1F) * radius, Point(0.5F, 0, 0.9F) * radius, veil(rgb(0x08061a), 0.3F));
}

void Canvas::healthBar(Point centre, float halfWidth, double share) {
    const auto bar = [&](float from, float to, float halfHeight, Ink ink) {
        overlay.sheet(centre + Point(from, -halfHeight, 0), centre + Point(to, -halfHeight, 0),
                      centre + Point(from, halfHeight, 0), centre + Point(to, halfHeight, 0), ink, ink);
    };
    const float thickness = 0.018F + 0.04F * halfWidth;
    bar(-halfWidth - 0.03F, halfWidth + 0.03F, thickness + 0.03F, veil(rgb(0x0a0d1c), 0.85F));
    bar(-halfWidth, halfWidth * float(2 * share - 1), thickness, veil(style.palette.danger, 1));
}

void Canvas::sparks(Point centre, double age, int seed, float reach, Colour colour) {
    constexpr double lifetime = 0.32;
    Dice dice(seed);
    for (int spark = 0; spark < 5 && age < lifetime; ++spark) {
        const Point way =
            Point(dice.about(1), dice.between(-0.5F, 1), 0).normalized() * (reach * dice.between(0.55F, 1));
        overlay.spark(centre + way * ramp(0, lifetime, age),
                      centre + way * burst(-0.04, lifetime, age) * 1.1F, 0.06F,
                      light(blend(colour, white, 0.25F), 1.2F * smooth(lifetime, lifetime / 2, age)));
    }
}

void Canvas::puffs(Point centre, double age, int seed, float reach, Colour colour) {
    Dice dice(seed);
    for (int puff = 0; puff < 3 && age < 1; ++puff) {
        const Point way(dice.about(1), dice.between(0.1F, 0.8F), 0.4F);
        brush.spot(centre + way * reach * burst(0, 1, age), reach * (0.3F + 0.35F * burst(0, 1, age)),
                   veil(colour, 0.55F * swell(0, 0.08, 1, age)));
    }
}

void scatter(Mesh& figure, float share, Point toward, float spread, Colour colour) {
    Dice dice(1);
    Vertex* next = figure.vertices.data();
    for (const int count : figure.cornerCounts) {
        const std::span<Vertex> face(std::exchange(next, next + count), count);
        const float start = dice.between(0, 0.55F);
        const float gone = ramp(start, start + 0.45, share);
        const Point goal = toward + dice.inBox(spread);
        const Point home = face[0].position;
        for (Vertex& corner : face) {
            corner.position = blend(home, goal, gone) + (corner.position - home) * (1 - gone * gone);
            corner.colour = blend(corner.colour, QVector4D(colour, 1), std::min(3 * gone, 1.0F));
            corner.extra.setX(std::max(corner.extra.x(), std::min(3 * gone, 1.0F)));
        }
    }
}

} // namespace golem::art::side
