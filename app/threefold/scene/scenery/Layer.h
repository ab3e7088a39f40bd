#pragma once

#include "app/threefold/scene/Lens.h"
#include "app/threefold/scene/Lighting.h"

namespace golem::art::side {

/// Units after which every layer repeats.
constexpr float tileWidth = 48;

/// Faces that are ready to draw, nearest first, with what is needed to skip those out of sight.
struct Faces {
    struct Extent {
        int first = 0;
        int count = 0;
        Point normal;
        Point low;
        Point high;
    };

    Faces() = default;
    /// `normals` has one for each face. A zero normal shows from both sides.
    Faces(const Mesh& mesh, std::span<const Point> normals);

    std::vector<Vertex> vertices;
    std::vector<Extent> extents;
};

/// Where a layer lies in one frame.
struct Placement {
    const Lens& lens;
    double shift = 0; ///< The world's x of the layer's own 0.
    /// 0 for the street, which is solid. Any other layer is a flat, drawn as it should look at z = 0 and
    /// moved to this many times as far from the eye. Its own z only says what covers what.
    float remoteness = 0;

    /// Adds as many copies of `faces`, side by side, as fill the screen.
    void repeat(const Faces& faces, Mesh& into) const;
};

/// One tile of scenery, with its light painted on.
struct Layer {
    Faces plain;
    Faces tiled; ///< For tiled.frag: a corner's normal, alpha and extra hold its Tiling.
    Faces glows;
    Faces haze; ///< Glows that Low leaves out.
    std::vector<Lantern> lanterns;
};

} // namespace golem::art::side
