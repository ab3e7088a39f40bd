#pragma once

#include "game/preset/Preset.h"

namespace golem {

/// The built-in that a new boss starts from. It is no fight for players to choose.
constexpr const char* blankName = "blank";

/// Those of one rule set. "classic" is the first duel.
Names builtInNames(const Schema& schema);
/// The duels, then Threefold.
Names allBuiltInNames();
bool isBuiltIn(std::string_view name);

/// Throws BadInput if there is none of that name.
Preset builtInPreset(std::string_view name);

} // namespace golem
