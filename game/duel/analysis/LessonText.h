#pragma once

#include "game/duel/analysis/Coach.h"

namespace golem {

/// "Dodged 0.12 s too early". Times round up, so that moving the press by that much is enough.
std::string whatWentWrong(const Lesson& lesson);

/// "Roll a moment later": the same in a game's words, with no measurement.
std::string whatWentWrongPlainly(const Lesson& lesson);

/// "Roll just before the shockwave reaches you."
std::string whatToTry(const Lesson& lesson);

} // namespace golem
