#pragma once

#include "app/threefold/scene/scenery/Scenery.h"

/// Each level's ground and all that stands on it. Nothing stands on the strip itself, from z = -3 to 3.
namespace golem::art::side {

Layer buildCityStreet(const Lighting& lighting);
Layer buildDesertFloor(const Lighting& lighting);
Layer buildHouseHall(const Lighting& lighting);

} // namespace golem::art::side
