#pragma once

#include "app/duel/moves/MoveFloor.h"

namespace golem {

/// In a rehearsal the boss stands at the centre, and aims this way.
constexpr Vec2 rehearsedAim{0, 1};

/// The first moves the whole hit. `plain` is its hazard, laid out with no copies.
std::vector<MoveFloor::Handle> handlesOfHit(const Move& move, const duel::Hazard& plain);
MoveFloor::Handle handleOfAdvance(const Move& move);

} // namespace golem
