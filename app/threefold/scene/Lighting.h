#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art::side {

struct Lantern {
    Point position;
    Colour colour;
    float reach = 4; ///< Units at which its light ends.
};

/// A level's light. It is worked out here, not in a shader: once for scenery, and once a face for figures.
struct Lighting {
    /// What a face looking this way receives, lanterns aside.
    Colour daylight(Point normal) const;
    Colour lanternLight(Point position, Point normal) const;
    /// A corner's colour as displayed.
    static Colour shown(const Vertex& corner, Colour daylight, Colour lanternLight);
    /// Lights figures, a little more than scenery so that they stand out from it.
    void shade(Mesh& figures) const;

    Colour ambient = white;
    Colour key;
    Point toKey = up;
    Colour rim;
    Point toRim = up;
    std::vector<Lantern> lanterns;
};

} // namespace golem::art::side
