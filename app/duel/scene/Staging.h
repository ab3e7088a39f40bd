#pragma once

#include "game/duel/models/FightFrame.h"
#include "game/duel/rules/Camera.h"

namespace golem::art {

/// During a fight, `camera` itself, but for a guardian's waking and openings. Behind the title and the
/// result, a view that leaves room for the menu, after a close shot of the killing blow. `calm` has no such
/// shot, and cuts in place of gliding.
duel::Camera stagedCamera(const FightFrame& frame, const duel::Camera& camera, const duel::Figure& boss,
                          bool calm);

} // namespace golem::art
