#pragma once

#include "app/meshes/shapes/Mesh.h"

namespace golem::art {

/// The sky, moon, far peaks and ruins, all unlit. They share one mesh, in painting order.
Mesh buildBackdrop(float arenaRadius);

} // namespace golem::art
