#pragma once

#include "game/fight/Fight.h"
#include "game/threefold/rules/World.h"

namespace golem::threefold {

/// One hero against crowds, through levels seen from the side.
const RuleSet& ruleSet();

/// Whether a fight is this rule set's.
bool plays(const Fight& fight);

StartPoint startAt(Progress progress);
Progress progressAt(const std::optional<StartPoint>& start);

// At a fight's position. For another rule set's fight these throw std::bad_cast.
const World& worldOf(const Fight& fight);
const Tuning& tuningOf(const Fight& fight);
const Tuning& tuningAt(const Fight& fight, Tick tick);

} // namespace golem::threefold
