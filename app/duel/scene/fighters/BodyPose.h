#pragma once

#include "app/play/scene/shapes/Mesh.h"
#include "game/duel/models/FightFrame.h"

namespace golem::art {

/// Where a built-in body's hips, fists and feet are, in its own frame and the golem's proportions. The limbs
/// bend to suit.
struct BodyPose {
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

/// How one body carries itself.
struct Bearing {
    BodyPose rest;
    // As it wakes, it goes through these three.
    BodyPose asleep;
    BodyPose stirring;
    BodyPose awake;
    /// With its core open, in place of the usual stoop.
    std::optional<BodyPose> exposed;
    float wakingTurns = 0;
    bool oneWeapon = false; ///< It strikes only with its right arm.
};

BodyPose between(const BodyPose& from, const BodyPose& to, float share);

BodyPose bodyPoseAt(const FightFrame& frame, const Bearing& bearing);

} // namespace golem::art
