#pragma once

#include "app/duel/looks/Looks.h"
#include "app/play/scene/rigs/Skeleton.h"

namespace golem::art {

/// How a model is stood in the boss's place: on the floor, facing +z, and behind the line that stops the
/// hero.
struct ModelFit {
    ModelFit() = default;
    /// It is measured as it idles.
    ModelFit(const Skeleton& skeleton, const Looks& looks, int idleClip, double bodyRadius);

    /// A pose of the skeleton, in the boss's own frame.
    JointFrames applied(JointFrames joints) const;

    QMatrix4x4 fromModel;
    // Units.
    float height = 0;
    float halfSpan = 0;
    float length = 0;        ///< Its longer way across the floor.
    float setBack = 0;       ///< Of its middle, behind the boss's centre.
    Character::Vertex chest; ///< Where an opening is shown.
};

} // namespace golem::art
