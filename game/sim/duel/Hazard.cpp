#include "game/sim/duel/Hazard.h"

namespace golem::duel {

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
    }
    return all;
}

} // namespace golem::duel
