#include "app/duel/scene/arena/Props.h"

namespace golem::art {
namespace {

float opacityOf(const Prop& prop, const Canvas& canvas) {
    const Viewpoint& view = canvas.brush.view();
    const Point offset = (prop.foot - view.eye) * Point(1, 0, 1);
    const Point toHero = (at(canvas.frame.heroAt) - view.eye) * Point(1, 0, 1);
    const float depth = Point::dotProduct(offset, toHero.normalized());
    const float aside = std::abs(Point::dotProduct(offset, view.right)) - prop.radius;
    const float inTheWay = smooth(toHero.length() + 0.5, toHero.length() - 0.5, depth) * smooth(6, 5, aside);
    return (1 - inTheWay) * smooth(2.5, 3.5, offset.length() - prop.radius);
}

} // namespace

Prop Prop::standingAt(double turns, float distance) const {
    const Point outward = around(turns);
    const QMatrix4x4 place = standing(outward * distance, {-outward.x(), -outward.z()});
    Prop moved = *this;
    moved.foot = outward * distance;
    for (const auto part : {&Prop::solid, &Prop::rune, &Prop::rubble}) {
        (moved.*part).clear();
        (moved.*part).add(this->*part, place);
    }
    if (moved.lamp)
        moved.lamp->position = place.map(moved.lamp->position);
    return moved;
}

std::vector<Prop> buildKerb(float arenaRadius, int stones, const std::function<Mesh(float)>& stone) {
    const float distance = arenaRadius + 1.3F;
    const float halfLength = fullTurn * distance / float(2 * stones);
    std::vector<Prop> kerb;
    kerb.reserve(stones);
    for (int index = 0; index < stones; ++index)
        kerb.push_back(Prop{.radius = halfLength, .rubble = stone(halfLength)}.standingAt(
            double(index) / stones, distance));
    return kerb;
}

void drawProps(Canvas& canvas, std::span<const Prop> props) {
    const Viewpoint& view = canvas.brush.view();
    const Colour ring = canvas.style.palette.ring;
    for (const Prop& prop : props) {
        if (prop.height > 0 && view.sees(prop.foot, 9)) {
            const Point tip = -toKeyLight * Point(1, 0, 1) * (prop.height / toKeyLight.y());
            canvas.brush.pool(prop.foot + tip * 0.4F + up * markHeight, tip * 0.7F,
                              Point::crossProduct(tip, up).normalized() * (0.5F + prop.radius),
                              veil(rgb(0x05060f), canvas.style.shadowMaps ? 0.3F : 0.6F));
        }
        if (!view.sees(prop.foot, prop.radius + (canvas.style.shadowMaps ? 11 : 3.5F)))
            continue;
        const float opacity = opacityOf(prop, canvas);
        if (opacity > 0 || prop.solid.vertices.empty() || (prop.foot - view.eye).length() > 9)
            canvas.picture.solids.add(prop.rubble);
        if (opacity <= 0 || (!canvas.style.shadowMaps && !view.sees(prop.foot, prop.radius + 2)))
            continue;
        Mesh& layer = opacity < 1 ? canvas.picture.ghosts : canvas.picture.solids;
        layer.add(prop.solid, {}, {.opacity = opacity});
        layer.add(prop.rune, {}, {blend(ring, white, 0.3F), 1, opacity});
        if (!prop.lamp)
            continue;
        const auto& [position, colour] = *prop.lamp;
        if (colour.isNull()) {
            canvas.brush.pool(position, Point::crossProduct(prop.foot.normalized(), up) * 0.75F, up * 1.2F,
                              light(ring, 0.55F * opacity));
        } else {
            canvas.brush.spot(position + (view.eye - position).normalized() * 0.7F, prop.lampRadius,
                              light(colour, 0.5F * opacity));
            canvas.brush.floorPool(position, 1.6F * prop.lampRadius, light(colour, 0.3F * opacity));
        }
    }
}

} // namespace golem::art
