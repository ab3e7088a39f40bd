#pragma once

#include "game/fight/Fight.h"

/// A duel's events as other programs see them. RuleSet says what each of these is for.
namespace golem::duel {

void describeEvent(Json& line, const Event& event, const Fight& fight);
std::string digestSubjectOf(const Event& event, const Fight& fight);

/// Where both fighters are after the last tick played, as a line like an event's.
std::string positionsLine(const Fight& fight);

} // namespace golem::duel
