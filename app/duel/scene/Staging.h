#pragma once

#include "game/duel/models/FightFrame.h"
#include "game/duel/rules/Camera.h"

namespace golem::art {

/// During a fight, `camera` itself. Behind the title and the result, a view that leaves room for the menu:
/// `calm` cuts to it in place of gliding.
duel::Camera stagedCamera(const FightFrame& frame, const duel::Camera& camera, bool calm);

} // namespace golem::art
