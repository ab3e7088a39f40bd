#pragma once

#include "app/meshes/Picture.h"

namespace golem::art {

/// The figure and its shadow.
void drawHero(Canvas& canvas);
/// The sword's light and trail, and the shell that shows invulnerability.
void drawHeroGlow(Canvas& canvas);

} // namespace golem::art
