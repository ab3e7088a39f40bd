#pragma once

#include "game/fight/FightLog.h"

namespace golem {

/// A whole fight, the same every time, by a hero who circles, answers each attack and takes each opening.
/// One attack in `missEvery` is left unanswered. Threefold is played by its expert stand-in, or by nobody if
/// `missEvery` is 1.
FightLog demoFight(const Preset& preset, int missEvery = 4, std::uint64_t seed = 1);

} // namespace golem
