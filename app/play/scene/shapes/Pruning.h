#pragma once

#include "app/play/scene/shapes/Mesh.h"

// Software rendering pays for every triangle and the length of its edges. These drop what cannot be seen.
namespace golem::art {

/// Merges corners within `distance` units of each other, and begins each face where its fan is shortest.
Mesh welded(const Mesh& mesh, float distance);
/// Leaves out the faces that lie wholly inside the convex solid `cover`, or within `slack` units of it.
Mesh uncovered(const Mesh& mesh, const Mesh& cover, float slack = 0);

} // namespace golem::art
