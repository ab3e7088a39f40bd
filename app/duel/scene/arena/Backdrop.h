#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// Where round the horizon the moon hangs.
constexpr float moonTurn = 0.425F;

/// Far ruins, peaks and the sky: opaque and unlit, the nearest first so that little is drawn twice.
Mesh buildBackdrop(float arenaRadius);
/// The stars and clouds, as glows.
Mesh buildHeavens(float arenaRadius);

} // namespace golem::art
