#pragma once

#include "app/play/scene/hero/HeroPose.h"
#include "game/threefold/models/ThreefoldFrame.h"

namespace golem::art::side {

/// How far the latest attack has got: drawn back by 1, cut through by 2, and recovered by 3.
double swingOf(const ThreefoldFrame& frame);

/// The way the blade points at this point of a swing, in the figure's frame. Cuts go down and up in turn.
Point bladeAt(double swing, int swings);

/// The duel's hero, posed to be read from the side.
HeroPose knightPoseAt(const ThreefoldFrame& frame);
/// Where it stands, and its scale, which mirrors it when it faces left: the sword arm is always the nearer
/// one.
std::pair<QMatrix4x4, Point> knightStanceAt(const ThreefoldFrame& frame, Vec2 spot);

} // namespace golem::art::side
