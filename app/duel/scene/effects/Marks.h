#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The telegraph of a hit that was laid out. Its rim is the true shape, and its look says what answers it: a
/// low amber ridge is jumped, a tall red curtain is rolled through, a hatched floor is left, and a glint on
/// the `weapon` is parried.
void drawMark(Canvas& canvas, const duel::Hazard& hazard, Point weapon);

/// The hazard's shape at `time`, placed between ticks as the boss is, and no larger than need be drawn.
Shape shownShape(const FightFrame& frame, const duel::Hazard& hazard, double time);

/// The colour of a low ridge, and of the wave that it warns of.
constexpr Colour amber = rgb(0xff9d1e);

} // namespace golem::art
