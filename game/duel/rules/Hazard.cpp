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
    const Vec2 centre = laidOut() ? originAt(time) : origin;
    if (bursts() && time >= flight.end) {
        all.add(Shape::disc(centre, hit.burst));
        return all;
    }
    switch (hit.form) {
    case Form::Disc:
        if (hit.from != Placement::Scattered)
            all.add(Shape::disc(centre, hit.radius * scale));
        for (const Vec2 spot : spots)
            all.add(Shape::disc(spot, hit.radius * scale));
        break;
    case Form::Arc:
        all.add(Shape::sector(centre, heading, hit.radius, hit.arcDegrees));
        break;
    case Form::Ring: {
        const double travelled = hit.speed * toSeconds(std::max(0.0, time - flight.begin));
        // Never thinner than one tick's travel, or a fast ring would skip over the hero.
        const double width = std::max(hit.width * scale, hit.speed * secondsPerTick);
        Shape& ring = all.add(hit.arcDegrees < 360 ? Shape::sector(centre, heading, travelled, hit.arcDegrees)
                                                   : Shape::disc(centre, travelled));
        ring.inner = std::max(0.0, travelled - width);
        break;
    }
    case Form::Box: {
        const bool runs = hit.travel == Travel::WithBoss;
        Shape& box = all.add(runs ? lane() : Shape::strip(centre, heading, reach, hit.width * scale));
        // The front of the body, and a tick's run ahead of it: the blow lands before the hero is shoved
        // aside.
        if (runs && time >= flight.begin) {
            box.inner = charged(time - 1);
            box.outer -= reach - charged(time);
        }
        break;
    }
    }
    return all;
}

} // namespace golem::duel
