#pragma once

#include "game/preset/Preset.h"

namespace golem {

/// "classic" first.
Names builtInNames();
bool isBuiltIn(std::string_view name);

/// Throws BadInput if there is none of that name.
Preset builtInPreset(std::string_view name);

} // namespace golem
