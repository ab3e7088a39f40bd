#pragma once

#include "app/play/scene/shapes/Easing.h"
#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

constexpr Colour mossGreen = rgb(0x5f9150);

/// A convex solid, shaped as a mason would: by slicing pieces off a block.
struct Carving {
    static Carving box(Point halfSize);
    /// A box with its edges taken off, by up to twice `bevel` units.
    static Carving block(Point halfSize, float bevel, Dice& dice);
    /// A rounded rock with about `facets` uneven faces.
    static Carving boulder(Point halfSize, int facets, Dice& dice);

    /// Removes all that lies more than `distance` along `normal`.
    Carving& cut(Point normal, float distance);
    Carving& move(const QMatrix4x4& place);

    Mesh painted(Paint paint) const;
    /// Each face takes its own shade, and the share `moss` of those that look up take `cover`.
    Mesh weathered(Colour stone, float moss, Dice& dice, Colour cover = mossGreen) const;

    std::vector<Polygon> faces;
};

/// One cross-section of a lathed shape.
struct Hoop {
    float y = 0;
    float halfWidth = 0;
    float halfDepth = 0;
    float z = 0;
};

/// A closed skin over hoops listed from bottom to top, with a corner pointing along +z.
Mesh lathe(int sides, std::initializer_list<Hoop> hoops, Paint paint);

/// Gives each face its own shade, up to `spread` lighter or darker.
Mesh mottled(Mesh mesh, float spread, Dice& dice);

} // namespace golem::art
