#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The figure and its shadow. As far as it is `hidden`, from 0 to 1, it is drawn again in front of the golem.
void drawHero(Canvas& canvas, float hidden);
/// The sword's light and trail, and the shell that shows invulnerability.
void drawHeroGlow(Canvas& canvas);

} // namespace golem::art
