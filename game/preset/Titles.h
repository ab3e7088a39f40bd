#pragma once

#include "game/preset/Preset.h"

/// Fields and values in a designer's words, as the inspector shows them.
namespace golem {

/// "Attack: slam", "Dodge", "Level 1: spawner 2"
std::string groupTitleOf(const Slot& slot);

/// "Windup (slam)", or for a list, "Health phases".
std::string titleOf(const Preset& preset, const std::string& path);

/// "0.4 s", "60%", "on"
std::string valueInWords(const Field& field, const Value& value);

} // namespace golem
