#include "app/duel/scene/Picture.h"

namespace golem::art {

float reachOnPlatform(const Shape& strip, double arenaRadius) {
    const double edge = arenaRadius + 2;
    const double along = dot(strip.origin, strip.heading);
    return float(std::max(
        std::sqrt(std::max(along * along + edge * edge - dot(strip.origin, strip.origin), 0.0)) - along,
        0.0));
}

void Canvas::shadow(Point centre, float radius, float darkness) {
    const float contact = ramp(radius + 0.8, radius, centre.y());
    if (contact > 0)
        brush.floorPool(centre, radius * 1.8F, veil({}, darkness * contact * 1.3F));
    if (contact == 1) // What it casts lies under that.
        return;

    const Point along = Point(toKeyLight.x(), 0, toKeyLight.z()).normalized();
    const Point spot = centre - toKeyLight * ((centre.y() - markHeight) / toKeyLight.y());
    const float reach = radius * 1.5F + centre.y() * 0.04F; // The higher it is, the softer.
    brush.pool(spot, along * (reach / toKeyLight.y()), Point::crossProduct(along, up) * reach,
               veil(rgb(0x05060f), darkness * (style.shadowMaps ? 0.5F : 1)));
}

} // namespace golem::art
