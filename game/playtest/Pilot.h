#pragma once

#include "game/fight/Fight.h"
#include "game/playtest/Player.h"

#include <functional>

namespace golem::playtest {

/// Gives the input for a fight's next tick, whichever rule set it has. Its copies are one player.
std::function<Input(const Fight&)> pilotFor(Player player, std::uint64_t seed);

} // namespace golem::playtest
