#pragma once

#include "game/preset/Json.h"
#include "game/preset/Preset.h"

namespace golem {

constexpr std::string_view presetFormat = "golem-breaker-preset";
constexpr int presetVersion = 1;

/// The "mode" of a preset. A duel's is left out of what is written.
std::string modeName(RuleSet ruleSet);

// Reading throws BadInput with the field or line and the cause. What it returns always compiles.
Preset presetFromJson(std::string_view text);
Preset presetFromTree(const Json& tree);

/// Applies "PATH=VALUE" settings in order. VALUE is JSON, or else a bare string.
Preset withSettings(Preset preset, const Names& settings);

/// Every field that the preset holds.
Json presetTree(const Preset& preset);
std::string presetToJson(const Preset& preset);

} // namespace golem
