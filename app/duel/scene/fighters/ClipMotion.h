#pragma once

#include "app/duel/looks/ClipPlan.h"
#include "app/duel/scene/fighters/Acts.h"

/// How a designer's model acts out a frame.
namespace golem::art {

/// The clips to lay over each other, oldest first. `height` is the body's, in units, which sets its stride.
std::vector<ClipSample> clipsAt(const FightFrame& frame, const ClipPlan& plan, const Character& character,
                                float height);

/// What the whole body does on top of them, which is all that there is to read where a clip is missing.
struct Sway {
    Point degrees;    ///< Of bow, twist and lean, about its feet.
    Point shift;      ///< In its heights.
    float squash = 0; ///< The share by which it is lower and wider.
};

Sway swayAt(const FightFrame& frame, const ClipPlan& plan);

} // namespace golem::art
