#pragma once

#include "game/preset/Json.h"
#include "game/sim/Event.h"

namespace golem {

bool isOfThreefold(const Event& event);

/// Adds the members that an event of Threefold has after its tick and name.
void addThreefoldDetails(Json& line, const Event& event);

} // namespace golem
