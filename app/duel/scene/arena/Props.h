#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// A piece of scenery outside the ring. It is built at the origin, with +z toward the fight.
struct Prop {
    Point foot;
    float height = 0; ///< Of what casts its shadow.
    float radius = 1; ///< Units.
    Mesh solid;
    Mesh rune;   ///< It glows in the ring's colour.
    Mesh rubble; ///< Too low to hide anything, so it never fades.
    /// A glow on it. With no colour it takes the ring's.
    std::optional<Lamp> lamp;
    float lampRadius = 0.85F;

    /// Moved `distance` units from the middle of the arena.
    Prop standingAt(double turns, float distance) const;
};

/// Each fades as it comes between the camera and the fight, or looms beside the lens.
void drawProps(Canvas& canvas, std::span<const Prop> props);

} // namespace golem::art
