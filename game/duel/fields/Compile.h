#pragma once

#include "game/duel/fields/DuelFields.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/Problems.h"

namespace golem::duel {

/// Throws BadInput if the preset is for another rule set, or else with its first problem.
Tuning compile(const Preset& preset);

} // namespace golem::duel
