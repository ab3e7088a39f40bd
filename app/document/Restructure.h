#pragma once

#include "game/preset/Preset.h"

/// Edits to a preset's lists of attacks and stages. The caller keeps them within their limits.
namespace golem {

/// Why an attack cannot be given this name.
std::optional<std::string> objectionToAttackName(const Preset& preset, const std::string& name);
/// "slam2" for "slam": the first that is free.
std::string nameForCopy(const Preset& preset, const std::string& attack);

Preset withAttackCopied(const Preset& preset, const std::string& attack, const std::string& name);
/// Patterns and the finisher follow the new name.
Preset withAttackRenamed(const Preset& preset, const std::string& attack, const std::string& name);
/// A pattern that held nothing else gets the first attack that is left.
Preset withoutAttack(const Preset& preset, const std::string& attack);

/// The copy comes next, in a colour of its own, and begins half way through the original's band of health.
Preset withStageCopied(const Preset& preset, std::size_t stage);
Preset withoutStage(const Preset& preset, std::size_t stage);

} // namespace golem
