#pragma once

#include "app/play/scene/shapes/Mesh.h"
#include "game/duel/models/FightFrame.h"

namespace golem::art {

/// Where the golem's hips, fists and feet are, in its own frame; the limbs bend to suit.
struct GolemPose {
    Point pelvis{0, 1.85F, 0};
    Point torso{11, 0, 0}; ///< Degrees of bow, twist and lean.
    Point head{-8, 0, 0};
    Point leftFist{2.75F, 1.3F, 0.9F};
    Point rightFist{-2.75F, 1.3F, 0.9F};
    Point leftFoot{1.1F, 0.4F, 0};
    Point rightFoot{-1.1F, 0.4F, 0};
    // From 0 to 1.
    float plates = 0; ///< How far they have parted.
    float jaw = 0;
    float rage = 0; ///< How far its glow has turned to the colour of danger.
    bool leftLeads = false;
    float spin = 0; ///< Whole turns of all its body.
};

GolemPose between(const GolemPose& from, const GolemPose& to, float share);

GolemPose golemPoseAt(const FightFrame& frame);

} // namespace golem::art
