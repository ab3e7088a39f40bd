#pragma once

#include "game/fight/Fight.h"

#include <string>

namespace golem {

/// What other programs know it by.
const char* eventName(EventType type);

/// An event of this fight as one line of JSON, without the line end.
std::string eventLine(const Event& event, const Fight& fight);

} // namespace golem
