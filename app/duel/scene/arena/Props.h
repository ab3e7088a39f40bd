#pragma once

#include "app/duel/scene/Picture.h"

#include <functional>

namespace golem::art {

/// A piece of scenery outside the ring. It is built at the origin, with +z toward the fight.
struct Prop {
    Point foot;
    float height = 0; ///< Of what casts its shadow.
    float radius = 1; ///< Units.
    Mesh solid;
    Mesh rune;   ///< It glows in the ring's colour.
    Mesh rubble; ///< Too low to hide anything, so it goes only when it is right under the lens.
    /// A fire or a lantern. With no colour, it is its rune's glow.
    std::optional<Lamp> lamp;
    float lampRadius = 0.85F;

    /// Moved `distance` units from the middle of the arena.
    Prop standingAt(double turns, float distance) const;
};

/// A low kerb of `stones` copies of a stone just outside the ring. `stone` is given half its length, along x.
/// Keep it under 0.25 units, or from a low camera it hides the floor inside.
std::vector<Prop> buildKerb(float arenaRadius, int stones, const std::function<Mesh(float)>& stone);

/// Each fades as it comes between the camera and the fight, or looms beside the lens.
void drawProps(Canvas& canvas, std::span<const Prop> props);

} // namespace golem::art
