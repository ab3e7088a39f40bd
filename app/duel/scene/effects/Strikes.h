#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The attacks themselves: shockwaves, beams and falling rocks, and what they leave behind.
/// `muzzle` is where a beam leaves the golem.
void drawStrikes(Canvas& canvas, Point muzzle);

} // namespace golem::art
