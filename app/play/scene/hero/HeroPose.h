#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// The hero in the figure's own frame. Angles are degrees of bow, twist and lean.
struct HeroPose {
    Point pelvis{0, 0.66F, 0};
    Point torso{7, 14, 0};
    Point head{-9, -14, 0};
    Point leftHand{0.38F, 0.78F, 0.12F};
    Point rightHand{-0.43F, 0.8F, 0.14F};
    Point blade{-0.62F, 0.62F, 0.48F}; ///< The way the sword points.
    Point leftFoot{0.2F, 0.09F, 0.15F};
    Point rightFoot{-0.2F, 0.09F, -0.15F};
    float cape = 0.12F; ///< 0 hangs straight, and 1 streams out level.
};

} // namespace golem::art
