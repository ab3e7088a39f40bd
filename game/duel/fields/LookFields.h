#pragma once

#include "game/preset/FieldBuilder.h"

/// The fields that change only how a duel looks.
namespace golem::duel {

fields::Fields bossLookFields();
fields::Fields attackLookFields();

} // namespace golem::duel
