#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The studio's overlay: what the rules test, which is the hero's centre against each hazard's true shape.
void drawHitShapes(Canvas& canvas);
/// Once an attack that hits wider than it is drawn has passed, its true shape, dashed.
void drawUnfairShape(Canvas& canvas);

} // namespace golem::art
