#pragma once

#include "app/threefold/scene/Figures.h"
#include "app/threefold/scene/scenery/Scenery.h"

namespace golem::art::side {

/// One frame, as the four meshes that are drawn in this order. Each opaque one runs from near to far.
struct Meshes {
    Mesh near;
    Mesh tiled;
    Mesh far;
    Mesh glows;
};

const Scenery& sceneryOf(threefold::Scenery which);

Lens lensFor(const ThreefoldFrame& frame, double aspect, bool calm);

/// The street, the backdrop and the sky.
void paintScenery(Meshes& meshes, const Scenery& scenery, const threefold::Parallax& rates, const Lens& lens,
                  bool rich);

void paintFrame(Meshes& meshes, Figures& figures, const ThreefoldFrame& frame, const Style& style,
                const Lens& lens, bool hitShapesShown);

} // namespace golem::art::side
