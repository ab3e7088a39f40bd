#pragma once

#include "app/threefold/scene/Canvas.h"

namespace golem::art::side {

/// The hero, whole or as mist, with the blade's trail.
void drawKnight(Canvas& canvas);

} // namespace golem::art::side
