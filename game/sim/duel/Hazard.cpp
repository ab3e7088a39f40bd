#include "game/sim/duel/Hazard.h"

namespace golem::duel {

double Hazard::charged(double time) const {
    return std::clamp(values.speed * toSeconds(time + 1 - flight.begin), 0.0, reach);
}

Shape Hazard::lane() const {
    return Shape::strip(origin, heading, reach + bodyRadius + values.speed * secondsPerTick, values.width);
}

Shapes Hazard::shapes(double time, double scale) const {
    Shapes all;
    switch (values.kind) {
    case AttackKind::Slam:
        all.add(Shape::disc(origin, values.radius * scale));
        break;
    case AttackKind::Wave: {
        const double travelled = values.speed * toSeconds(std::max(0.0, time - flight.begin));
        // Never thinner than one tick's travel, or a fast ring would skip over the hero.
        const double width = std::max(values.width * scale, values.speed * secondsPerTick);
        all.add(Shape::ring(origin, std::max(0.0, travelled - width), travelled));
        break;
    }
    case AttackKind::Beam:
        all.add(Shape::strip(origin, heading, reach, values.width * scale));
        break;
    case AttackKind::Rocks:
        for (const Vec2 spot : spots)
            all.add(Shape::disc(spot, values.radius * scale));
        break;
    case AttackKind::Sweep:
        all.add(Shape::sector(origin, heading, values.radius, values.arcDegrees));
        break;
    case AttackKind::Charge: {
        // The front of the body, and a tick's run ahead of it: the blow lands before the hero is shoved
        // aside.
        Shape& front = all.add(lane());
        if (time >= flight.begin) {
            front.inner = charged(time - 1);
            front.outer -= reach - charged(time);
        }
        break;
    }
    }
    return all;
}

} // namespace golem::duel
