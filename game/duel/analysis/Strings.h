#pragma once

#include "game/duel/rules/Tuning.h"

/// A string is a run of attacks with no pause between them, which a player meets as one: an attack and its
/// follow-ups, or neighbours in a fixed pattern with no recovery or gap.
namespace golem {

/// The attacks from which this one carries on in that stage. Empty if it can ever begin a string there.
std::vector<int> leadInsTo(const duel::Tuning& tuning, int stage, int attack);

/// The likeliest attack to carry on from this one. It has no attack if the string ends here.
duel::FollowUp sequelOf(const duel::Tuning& tuning, int stage, int attack);

/// How many strings a stage's fixed loop has.
int stringsInLoop(const duel::Tuning& tuning, int stage);

} // namespace golem
