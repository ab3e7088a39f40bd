#pragma once

#include "game/duel/sheets/ColumnMeaning.h"
#include "game/preset/Preset.h"

/// Where in a preset a move's cell belongs. The preset may have no such field.
namespace golem::sheet {

/// For one of the six kinds, a first hit's field is the attack's own, and its active time is its strike.
std::string pathOfHitField(const Preset& preset, const std::string& attack, const Target& target);
std::string pathOfReach(const Preset& preset, const std::string& attack);

/// "stages.0.choices.2.": the attack's first row that is no reaction, or else its first.
std::optional<std::string> mainChoiceOf(const Preset& preset, const std::string& stage,
                                        const std::string& attack);
Names followUpsOf(const Preset& preset, const std::string& attack);
/// These, and all that their follow-ups can lead to.
Names reachedFrom(const Preset& preset, Names attacks);

} // namespace golem::sheet
