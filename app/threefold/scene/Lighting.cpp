#include "app/threefold/scene/Lighting.h"

#include "app/play/scene/shapes/Easing.h"

#include <utility>

namespace golem::art::side {
namespace {

/// Of a lantern's light, what shows even on black: so neon colours asphalt.
constexpr float sheen = 0.16F;
constexpr Point toEye(0, 0.34F, 0.94F);
constexpr Point toFill(-0.35F, 0.6F, 0.72F);

float facing(Point normal, Point toLight) {
    return std::max(Point::dotProduct(normal, toLight), 0.0F);
}

} // namespace

Colour Lighting::daylight(Point normal) const {
    return ambient + key * facing(normal, toKey) + rim * facing(normal, toRim);
}

Colour Lighting::lanternLight(Point position, Point normal) const {
    Colour sum;
    for (const Lantern& lantern : lanterns) {
        const Point offset = (lantern.position - position) / lantern.reach;
        const float squared = offset.lengthSquared();
        if (squared >= 1)
            continue;
        const float squarely = facing(normal, offset) / std::sqrt(squared + 0.001F);
        sum += lantern.colour * ((1 - squared) * (1 - squared) * (0.55F + 0.45F * squarely));
    }
    return sum;
}

Colour Lighting::shown(const Vertex& corner, Colour daylight, Colour lanternLight) {
    const Colour own(corner.colour.x(), corner.colour.y(), corner.colour.z());
    return blend(own * (daylight + lanternLight) + lanternLight * sheen, own, corner.extra.x());
}

void Lighting::shade(Mesh& figures) const {
    Vertex* next = figures.vertices.data();
    for (const int count : figures.cornerCounts) {
        const std::span<Vertex> face(std::exchange(next, next + count), count);
        const Point normal = face[0].normal / std::sqrt(face[0].normal.lengthSquared() + 1e-12F);
        // Faces on the outline catch more, which parts a dark figure from a dark street.
        const float grazing = 1 - facing(normal, toEye);
        const Colour day =
            daylight(normal) * 0.72F + rim * (0.5F * facing(normal, toRim)) +
            white * (0.06F + 0.48F * facing(normal, toFill) + 0.4F * grazing * grazing * grazing);
        const Colour lamps = lanternLight(face[0].position, normal) * 0.45F;
        for (Vertex& corner : face)
            corner.colour = {shown(corner, day, lamps), 1};
    }
}

} // namespace golem::art::side
