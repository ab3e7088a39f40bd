#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// Units from the arena's edge to the platform's.
constexpr float platformMargin = 8.5F;

/// Courses of flagstones. A vertex's `extra` holds its distance from its stone's edge, and how squarely that
/// edge faces the key light; from these the shader draws joints and bevels that never shimmer.
Mesh buildFloor(float arenaRadius);

} // namespace golem::art
