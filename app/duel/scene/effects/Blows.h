#pragma once

#include "app/duel/scene/fighters/BossBody.h"

namespace golem::art {

/// The boss, as the effects of blows need it.
struct Target {
    Point core;
    Colour colour;
    std::optional<Colour> chips; ///< None if a blow does not chip it.
    const Event* lastFinisher = nullptr;
};

/// The dust, shards and sparks that hang off the last few seconds' events.
void drawBlows(Canvas& canvas, const Target& boss);

/// How far they jolt the camera, in units across and up the screen.
QVector2D shakeAt(const FightFrame& frame);

} // namespace golem::art
