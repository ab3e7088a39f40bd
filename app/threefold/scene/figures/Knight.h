#pragma once

#include "app/threefold/scene/Figures.h"

namespace golem::art::side {

/// The hero, whole or as mist, with the blade's trail.
void drawKnight(Canvas& canvas, const KnightModel& model);

} // namespace golem::art::side
