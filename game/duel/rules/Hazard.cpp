#include "game/duel/rules/Hazard.h"

namespace golem::duel {

Vec2 Hazard::originAt(double time) const {
    const double ticks = std::max<double>(time, flight.begin) + 1 - drifting.begin;
    return origin + drift * std::clamp<double>(ticks, 0, drifting.length());
}

double Hazard::charged(double time) const {
    return std::clamp(hit.speed * toSeconds(time + 1 - flight.begin), 0.0, reach);
}

Shape Hazard::lane() const {
    return Shape::strip(origin, heading, reach + bodyRadius + hit.speed * secondsPerTick, hit.width);
}

Shapes Hazard::shapes(double time, double scale) const {
    Shapes all;
    if (hit.from != Placement::Scattered)
        all.add(shape(time, scale));
    for (const Vec2 spot : spots)
        all.add(Shape::disc(spot, hit.radius * scale));
    return all;
}

bool Hazard::covers(Vec2 point, double time, double scale) const {
    if (hit.from != Placement::Scattered)
        return shape(time, scale).contains(point);
    return std::ranges::any_of(
        spots, [&](Vec2 spot) { return Shape::disc(spot, hit.radius * scale).contains(point); });
}

Shape Hazard::shape(double time, double scale) const {
    const Vec2 centre = laidOut() ? originAt(time) : origin;
    if (bursts() && time >= flight.end)
        return Shape::disc(centre, hit.burst);
    switch (hit.form) {
    case Form::Disc:
        return Shape::disc(centre, hit.radius * scale);
    case Form::Arc:
        return Shape::sector(centre, heading, hit.radius, hit.arcDegrees);
    case Form::Ring: {
        const double travelled = hit.speed * toSeconds(std::max(0.0, time - flight.begin));
        // Never thinner than one tick's travel, or a fast ring would skip over the hero.
        const double width = std::max(hit.width * scale, hit.speed * secondsPerTick);
        Shape ring = hit.arcDegrees < 360 ? Shape::sector(centre, heading, travelled, hit.arcDegrees)
                                          : Shape::disc(centre, travelled);
        ring.inner = std::max(0.0, travelled - width);
        return ring;
    }
    case Form::Box:
        break;
    }
    const bool runs = hit.travel == Travel::WithBoss;
    Shape box = runs ? lane() : Shape::strip(centre, heading, reach, hit.width * scale);
    // The front of the body, and a tick's run ahead of it: the blow lands before the hero is shoved aside.
    if (runs && time >= flight.begin) {
        box.inner = charged(time - 1);
        box.outer -= reach - charged(time);
    }
    return box;
}

} // namespace golem::duel
