#pragma once

#include "game/preset/Value.h"

namespace golem {

/// "; did you mean X?" for the candidate nearest to `typed`, or nothing if none is near.
std::string didYouMean(std::string_view typed, const Names& candidates);

} // namespace golem
