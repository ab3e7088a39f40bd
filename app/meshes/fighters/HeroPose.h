#pragma once

#include "app/meshes/shapes/Mesh.h"
#include "game/models/FightFrame.h"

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

/// A cut of the sword, and how far it has got.
struct Slash {
    double share = -1; ///< It lands at 1, and is followed through until 2.
    int stroke = 0;    ///< Which of the combo's three.
    bool leaping = false;

    static Slash at(const FightFrame& frame);
    bool active() const { return share >= 0 && share < 2; }
};

/// `slash` is given apart so that the sword's trail can ask for earlier moments of it.
HeroPose heroPoseAt(const FightFrame& frame, const Slash& slash);

/// Where the figure stands and how it is turned, tumbling in a roll and toppling in defeat.
QMatrix4x4 heroPlaceAt(const FightFrame& frame, const Slash& slash);

} // namespace golem::art
