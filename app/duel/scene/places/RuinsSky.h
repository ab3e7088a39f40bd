#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// Far ruins, peaks and a band of sky.
Mesh buildRuinsBackdrop(float arenaRadius);
/// The stars and clouds.
Mesh buildRuinsHeavens(float arenaRadius);
/// It always faces the camera, so a wide lens does not stretch it.
void drawMoon(Canvas& canvas);
void drawMotes(Canvas& canvas);

} // namespace golem::art
