#pragma once

#include "app/duel/scene/bodies/BodyPlan.h"

namespace golem::art {

/// Where a body of this build has its joints in `pose`, in its own frame. `seconds` turns its ornament, and
/// `hero` is where the hero stands: a fist that would come down on them lands beside them.
BodyJoints jointsOf(const BodyPose& pose, const Build& build, double seconds, Point hero);

} // namespace golem::art
