#pragma once

#include "game/fight/RuleSet.h"

namespace golem::duel {

/// One hero against one boss.
const RuleSet& ruleSet();

/// Whether a fight is this rule set's.
bool plays(const Fight& fight);

/// With this share of the boss's health, at this place in that stage's loop, from 0.
StartPoint startAt(double bossHealthShare, int slot = 0);

/// Empty if the event has no attack.
std::string attackName(const Fight& fight, const Event& event);

} // namespace golem::duel
