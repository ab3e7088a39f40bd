#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The blow itself, such as a shockwave, a beam or falling rocks, and what it leaves behind.
/// `muzzle` is where a beam leaves the boss.
void drawStrike(Canvas& canvas, const duel::Hazard& hazard, Point muzzle);

} // namespace golem::art
