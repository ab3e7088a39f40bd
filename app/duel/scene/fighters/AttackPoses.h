#pragma once

#include "app/duel/scene/fighters/Acts.h"
#include "app/duel/scene/fighters/BodyPose.h"

namespace golem::art {

/// In a windup or a strike, which began with the body in pose `from`.
BodyPose attacking(const Act& act, const BodyPose& from, const Bearing& bearing);
/// The turns that its whole body has made in this strike.
float spinOf(const Act& act);

} // namespace golem::art
