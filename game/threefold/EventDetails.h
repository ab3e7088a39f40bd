#pragma once

#include "game/core/Event.h"
#include "game/preset/Json.h"

#include <string>

/// Threefold's events as other programs see them. RuleSet says what each of these is for.
namespace golem::threefold {

void describeEvent(Json& line, const Event& event);
std::string digestSubjectOf(const Event& event);

} // namespace golem::threefold
