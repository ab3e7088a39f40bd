#pragma once

#include "game/preset/FieldBuilder.h"

/// The fields by which the boss chooses its attacks, and behaves between them.
namespace golem::duel {

Collection& choiceList();

fields::Fields stageOrderFields();
fields::Fields stagePaceFields();
fields::Fields choiceFields();
fields::Fields bossConductFields();

} // namespace golem::duel
