#pragma once

#include "game/preset/Preset.h"

namespace golem::duel {

const Schema& schema();
const Collection& attackList();

/// Throws BadInput for another rule set's preset, saying that `what`, such as "a playtest", needs a duel.
void requireDuel(const Preset& preset, std::string_view what);

} // namespace golem::duel
