#pragma once

#include "app/meshes/Picture.h"

namespace golem::art {

/// The glowing edge of the arena, which flashes with each hit and opening.
void drawArenaRing(Canvas& canvas);
void drawMotes(Canvas& canvas);

} // namespace golem::art
