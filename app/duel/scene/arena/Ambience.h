#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The glowing edge of the arena, which flashes with each hit and opening.
void drawArenaRing(Canvas& canvas);
/// It always faces the camera, so a wide lens does not stretch it.
void drawMoon(Canvas& canvas);
void drawMotes(Canvas& canvas);
/// Banks of it drift round the platform, behind the pillars.
void drawMist(Canvas& canvas);

} // namespace golem::art
