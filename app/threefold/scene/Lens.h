#pragma once

#include "app/play/scene/shapes/Brush.h"

#include <QPointF>

/// Threefold's art. +x runs onward and +z toward the camera.
namespace golem::art::side {

/// The camera. It looks level and its picture is shifted down, so the floor shows and uprights stay upright.
/// Its edges are in units on the plane z = 0, the middle of the strip.
struct Lens {
    static constexpr float height = 8.4F;
    static constexpr float distance = 20;

    Lens(double middle, double aspect);

    Point eye() const { return {x, height, distance}; }
    Viewpoint view() const;
    QMatrix4x4 projection() const;
    /// In shares of the screen, from its top left.
    QPointF project(Point point) const;

    float x;
    float halfWidth;
    float bottom;
    float top;
};

} // namespace golem::art::side
