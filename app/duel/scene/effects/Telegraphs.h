#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The marks on the floor that say where its blow will fall and when. Nothing, once it has.
void drawTelegraph(Canvas& canvas, const duel::Hazard& hazard);
/// The floor's mark of an opening.
void drawOpening(Canvas& canvas);
/// The time that is left of an opening, round the core.
void drawOpeningClock(Canvas& canvas, Point core);

} // namespace golem::art
