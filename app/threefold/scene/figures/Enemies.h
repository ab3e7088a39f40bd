#pragma once

#include "app/threefold/scene/Canvas.h"

namespace golem::art::side {

/// Every enemy in sight, with its shadow, its health just after a hit, and its reach while it winds up.
void drawEnemies(Canvas& canvas);

/// Where it is on screen, between two ticks.
Vec2 spotOf(const ThreefoldFrame& frame, const threefold::Enemy& enemy);

} // namespace golem::art::side
