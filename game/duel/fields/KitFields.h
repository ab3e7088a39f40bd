#pragma once

#include "game/preset/FieldBuilder.h"

/// The fields of the hero's kit: stamina, guard, healing and uneven swings.
namespace golem::duel {

Collection& swingList();

fields::Fields swingFields();
fields::Fields heroActionFields();
fields::Fields staminaFields();
fields::Fields guardFields();
fields::Fields healFields();

} // namespace golem::duel
