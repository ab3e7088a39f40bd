#pragma once

#include "game/preset/Preset.h"

namespace golem {

/// Those of one rule set. "classic" is the first duel.
Names builtInNames(const Schema& schema);
/// The duels, then Threefold.
Names allBuiltInNames();
bool isBuiltIn(std::string_view name);

/// Throws BadInput if there is none of that name.
Preset builtInPreset(std::string_view name);

} // namespace golem
