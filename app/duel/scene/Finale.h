#pragma once

#include "app/duel/scene/Picture.h"

/// The staged ending after the Ascent's last victory: the weather clears, and the guardians' lights rise.
namespace golem::art {

/// From 0 to 1.
float daybreakOf(const FightFrame& frame);
Climate daybreakClimate();
void drawFinale(Canvas& canvas);

} // namespace golem::art
