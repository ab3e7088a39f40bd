#pragma once

#include "game/preset/Preset.h"
#include "game/threefold/rules/Tuning.h"

namespace golem::threefold {

const Schema& schema();

/// Throws BadInput if the preset is for another rule set, or else with its first problem.
Tuning compile(const Preset& preset);

} // namespace golem::threefold
