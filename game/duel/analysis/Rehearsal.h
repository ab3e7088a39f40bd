#pragma once

#include "game/core/TickBudget.h"
#include "game/duel/rules/World.h"
#include "game/fight/FightLog.h"

namespace golem {

/// One attack played alone, as a stage begins with it, against a dummy: a hero who cannot be hurt.
struct Rehearsal {
    /// The dummy stands `distance` units in front of the boss. The world is about to begin the windup.
    Rehearsal(const duel::Tuning& whole, int attack, int stage, double distance,
              std::optional<Tick> windup = {});

    /// With the times that its fields give, whatever a stage makes of them.
    static Rehearsal asTyped(duel::Tuning whole, int attack, double distance);

    /// Whether the strike and all of its hazards are over.
    bool over(const duel::World& at) const { return at.tick > strike.end && at.hazards.empty(); }

    duel::Tuning tuning; ///< Its only attack is that one.
    duel::World world;
    Span strike;
};

/// Where to put the dummy: as near to where the boss stops as lets most of the attack's hits reach it.
double dummyDistance(const duel::Tuning& tuning, int attack, TickBudget* budget = nullptr);

/// The rehearsal as typed, as a fight that can be shown, with a moment's rest after it. `preset` must be
/// playable.
FightLog rehearsalLog(const Preset& preset, const std::string& attack, double distance);

} // namespace golem
