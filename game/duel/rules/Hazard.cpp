#include "game/duel/rules/Hazard.h"

namespace golem::duel {

double Hazard::charged(double time) const {
    return std::clamp(hit.speed * toSeconds(time + 1 - flight.begin), 0.0, reach);
}

Shape Hazard::lane() const {
    return Shape::strip(origin, heading, reach + bodyRadius + hit.speed * secondsPerTick, hit.width);
}

Shapes Hazard::shapes(double time, double scale) const {
    Shapes all;
    switch (hit.form) {
    case Form::Disc:
        if (hit.from == Placement::Boss)
            all.add(Shape::disc(origin, hit.radius * scale));
        for (const Vec2 spot : spots)
            all.add(Shape::disc(spot, hit.radius * scale));
        break;
    case Form::Arc:
        all.add(Shape::sector(origin, heading, hit.radius, hit.arcDegrees));
        break;
    case Form::Ring: {
        const double travelled = hit.speed * toSeconds(std::max(0.0, time - flight.begin));
        // Never thinner than one tick's travel, or a fast ring would skip over the hero.
        const double width = std::max(hit.width * scale, hit.speed * secondsPerTick);
        all.add(Shape::ring(origin, std::max(0.0, travelled - width), travelled));
        break;
    }
    case Form::Box: {
        const bool runs = hit.travel == Travel::WithBoss;
        Shape& box = all.add(runs ? lane() : Shape::strip(origin, heading, reach, hit.width * scale));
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
