#pragma once

#include "app/threefold/scene/Figures.h"

namespace golem::art::side {

/// Every enemy in sight, with its shadow, its health just after a hit, and its reach while it winds up.
void drawEnemies(Canvas& canvas, const Figures& figures);

} // namespace golem::art::side
