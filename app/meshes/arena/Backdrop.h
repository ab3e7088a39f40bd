#pragma once

#include "app/meshes/shapes/Mesh.h"

namespace golem::art {

/// Far ruins, peaks and the sky: opaque and unlit, the nearest first so that little is drawn twice.
Mesh buildBackdrop(float arenaRadius);
/// The moon, stars and clouds, as glows.
Mesh buildHeavens(float arenaRadius);

} // namespace golem::art
