#include "app/threefold/scene/Lens.h"

namespace golem::art::side {
namespace {

// Units. A narrow screen stands back to keep its width, as far as the scenery is tall.
constexpr float leastTall = 11.25F;
constexpr float mostTall = 20;
constexpr float leastWide = 14;
constexpr float clipNear = 8;
constexpr float clipFar = 80;

} // namespace

Lens::Lens(double middle, double aspect) : x(float(middle)) {
    // A view that is being laid out can be a sliver for a moment.
    aspect = std::clamp(aspect, 0.25, 6.0);
    const float tall = std::clamp(leastWide / float(aspect), leastTall, mostTall);
    halfWidth = tall * float(aspect) / 2;
    bottom = -0.27F * leastTall - 0.42F * (tall - leastTall);
    top = bottom + tall;
}

Viewpoint Lens::view() const {
    const float halfTall = (top - bottom) / 2;
    return {eye(), {0, 0, -1}, {1, 0, 0}, up, halfTall / distance, halfWidth / halfTall};
}

QMatrix4x4 Lens::projection() const {
    constexpr float shrink = clipNear / distance;
    QMatrix4x4 matrix;
    matrix.frustum(-halfWidth * shrink, halfWidth * shrink, (bottom - height) * shrink,
                   (top - height) * shrink, clipNear, clipFar);
    return matrix;
}

QPointF Lens::project(Point point) const {
    const Point seen = (point - eye()) * (distance / (distance - point.z()));
    return {0.5 + seen.x() / (2 * halfWidth), (top - height - seen.y()) / (top - bottom)};
}

} // namespace golem::art::side
