#pragma once

#include "game/duel/DuelRuleSet.h"
#include "game/duel/rules/World.h"
#include "game/fight/Fight.h"

/// A duel at a fight's position. For another rule set's fight these throw std::bad_cast.
namespace golem::duel {

const World& worldOf(const Fight& fight);
/// The one that the world was made with, and that its attack indices refer to.
const Tuning& tuningOf(const Fight& fight);
const Tuning& tuningAt(const Fight& fight, Tick tick);

} // namespace golem::duel
