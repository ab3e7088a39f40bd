#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// The hero's armour, each piece in its own joint's frame. The figure faces +z.
struct HeroBody {
    // Units.
    static constexpr float armBone = 0.24F;
    static constexpr float legBone = 0.31F;
    static constexpr float swordLength = 1.12F; ///< From the hand, along +y.
    static constexpr Point shoulder{0.25F, 0.44F, 0};
    static constexpr Point neck{0, 0.55F, 0};
    static constexpr Colour cloth = rgb(0x2f8fe6);
    static constexpr Colour gold = rgb(0xf2bd4e);

    HeroBody();

    Mesh hips, torso, head, plume, pauldron, upperArm, forearm, thigh, shin, boot, sword;
};

} // namespace golem::art
