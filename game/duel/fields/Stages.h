#pragma once

#include "game/preset/Preset.h"

/// How a stage's threshold depends on those around it. The schema says what each of these is for.
namespace golem::duel {

Objection objectionToThreshold(const Preset& preset, const Slot& slot, const Value& value);
/// Stages that leave their thresholds out share the remaining health evenly, in whole percents.
void spaceThresholds(Preset& preset, const std::string& stages);
/// The copy has a colour of its own, and begins half way through the original's band of health.
void adjustCopiedStage(Preset& preset, const std::string& stages, std::size_t copy);

} // namespace golem::duel
