#pragma once

#include "game/preset/Preset.h"

namespace golem {

/// How long a guardian takes to wake, and the share of that at which it makes its show of strength.
constexpr double wakingSeconds = 3.2;
constexpr double wakingPeak = 0.6;
/// The lead-in of a retry, or before a fast attack. The HUD is up for as long.
constexpr double readySeconds = 1;

/// Real seconds before a duel's first tick: a guardian's waking, or a moment before an attack that comes at
/// once. It is no part of the rules. `again` is for a retry.
double leadInFor(const Preset& duel, bool again);

} // namespace golem
