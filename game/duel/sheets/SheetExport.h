#pragma once

#include "game/preset/Preset.h"

namespace golem::sheet {

/// One row an attack, with the first stage's choices. Importing it unchanged changes nothing.
std::string exportSheet(const Preset& preset);

} // namespace golem::sheet
