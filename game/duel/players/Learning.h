#pragma once

#include "game/duel/players/Attention.h"

/// What a person takes from each use of an attack.
namespace golem::playtest {

/// From the first hit of a use.
void learnFromHit(const Encounter& encounter, Lessons& lessons);

/// From a use that is over, and never hit.
void learnFromEscape(const Encounter& encounter, Lessons& lessons);

/// How far the attack that has just begun reaches. `forecast` holds all of it.
void learnReach(const Observation& view, const Forecast& forecast, Lessons& lessons);

} // namespace golem::playtest
