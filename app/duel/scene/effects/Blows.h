#pragma once

#include "app/duel/scene/fighters/Golem.h"

namespace golem::art {

/// The dust, shards and sparks that hang off the last few seconds' events.
void drawBlows(Canvas& canvas, const Golem& golem);

/// How far they jolt the camera, in units across and up the screen.
QVector2D shakeAt(const FightFrame& frame);

} // namespace golem::art
