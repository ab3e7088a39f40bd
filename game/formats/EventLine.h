#pragma once

#include "game/sim/Event.h"

#include <string>

namespace golem {

/// What other programs know these by.
const char* eventName(EventType type);
const char* phaseName(Phase phase);

/// The event as one line of JSON, without the line end. `attackName` is empty if it has no attack.
std::string eventLine(const Event& event, const std::string& attackName);

} // namespace golem
