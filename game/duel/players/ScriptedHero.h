#pragma once

#include "game/core/Input.h"
#include "game/duel/rules/World.h"

namespace golem::duel {

/// A hero with no chance in it, for pictures, benchmarks and tests. It circles, answers each attack and takes
/// each opening, but leaves one attack in `missEvery` unanswered.
Input scriptedInput(const World& world, int missEvery);

} // namespace golem::duel
