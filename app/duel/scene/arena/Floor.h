#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// Units from the arena's edge that the scene's meshes are taken to reach.
constexpr float platformMargin = 8.5F;

/// What a floor is made of.
struct Paving {
    Colour stone;
    Colour inlay;                  ///< Three of its courses.
    Colour aged;                   ///< Some of the outer stones.
    float margin = platformMargin; ///< Units from the arena's edge to its own.
    float fallenAway = 0.35F;      ///< The share of its last course that is missing.
    float jointless = 0;           ///< The share of its stones that are covered, as by a drift.
    float roughness = 1;           ///< Times the usual wobble and tilt.
    std::optional<Colour> drift;   ///< If it is given, it covers all that lies outside the ring.
};

/// Courses of flagstones. A vertex's `extra` holds its distance from its stone's edge, and how squarely that
/// edge faces the key light; from these the shader draws joints and bevels that never shimmer.
Mesh buildFloor(float arenaRadius, const Paving& paving);

} // namespace golem::art
