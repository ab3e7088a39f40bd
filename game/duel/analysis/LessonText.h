#pragma once

#include "game/duel/analysis/Coach.h"

namespace golem {

/// "Dodged 0.12 s too early". Times round up, so that moving the press by that much is enough.
std::string whatWentWrong(const Lesson& lesson);

/// "Roll just before the shockwave reaches you."
/// The same in a game's words, with no measurement.
std::string whatWentWrongPlainly(const Lesson& lesson);
std::string whatToTry(const Lesson& lesson);

} // namespace golem
