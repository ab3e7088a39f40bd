#pragma once

#include "app/studio/RuleSetTools.h"

namespace golem {

/// What "Add…" offers for a duel, each with values that can be played at once.
std::vector<Addition> duelAdditions(const Document& document);

} // namespace golem
