#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// A hit that was laid out, while it is live and just after: its true shape, made of whatever its look says.
void drawElement(Canvas& canvas, const duel::Hazard& hazard, Point muzzle);

} // namespace golem::art
