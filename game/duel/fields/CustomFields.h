#pragma once

#include "game/preset/FieldBuilder.h"

/// The fields of a custom attack, of its hits, and of any attack's follow-ups.
namespace golem::duel {

Collection& hitList();
Collection& followUpList();

fields::Fields customAttackFields();
fields::Fields hitFields();
fields::Fields followUpFields();

/// For a field of a hit.
extern const fields::When ofCustomHit;

} // namespace golem::duel
