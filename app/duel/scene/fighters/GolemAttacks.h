#pragma once

#include "app/duel/scene/fighters/Acts.h"
#include "app/duel/scene/fighters/GolemPose.h"

namespace golem::art {

/// In a windup or a strike, which began with the golem in pose `from`.
GolemPose attacking(const Act& act, const GolemPose& from);
/// The turns that its whole body has made in this strike.
float spinOf(const Act& act);

} // namespace golem::art
