#pragma once

#include "game/preset/Json.h"
#include "game/preset/Preset.h"

namespace golem {

constexpr std::string_view presetFormat = "golem-breaker-preset";
constexpr int presetVersion = 1;

// Reading throws BadInput with the field or line and the cause. What it returns always compiles.
Preset presetFromJson(std::string_view text);
Preset presetFromTree(const Json& tree);
/// The same, but what it returns may have problems.
Preset draftFromTree(const Json& tree);

/// Applies "PATH=VALUE" settings in order. VALUE is JSON, or else a bare string.
Preset withSettings(Preset preset, const Names& settings);
/// The same, but it may have problems.
Preset draftWithSettings(Preset preset, const Names& settings);

Json jsonOf(const Value& value);
/// The keys that lead to a slot or a list in a tree: one for each name, number and part of its own path.
Names keysTo(const Preset& preset, const Collection* collection, const Entry& entry,
             std::string_view ownPath);

/// Every field that the preset holds. The default mode is left out.
Json presetTree(const Preset& preset);
std::string presetToJson(const Preset& preset);

} // namespace golem
