#pragma once

#include "game/fight/FightLog.h"
#include "game/sim/duel/World.h"
#include "game/sim/threefold/Step.h"

/// What a Fight needs to know about each rule set.
namespace golem {

struct DuelRules {
    using Tuning = duel::Tuning;
    using World = duel::World;
    using TickEvents = Events;

    static Tuning compiled(const Preset& preset);
    static World begun(const Tuning& tuning, const FightLog& log);
    /// Readies the world for the first tick of another revision.
    static void takeUp(World& world, const Tuning& before, const Tuning& after);
    /// Whether `after` can take the place of an edit made on `tick`, because the rules have not yet read
    /// that.
    static bool supersedes(const World& world, Tick tick, const Tuning& edit, const Tuning& after);
};

struct ThreefoldRules {
    using Tuning = threefold::Tuning;
    using World = threefold::World;
    using TickEvents = threefold::Events;

    static Tuning compiled(const Preset& preset);
    static World begun(const Tuning& tuning, const FightLog& log);
    static void takeUp(World& world, const Tuning& before, const Tuning& after);
    /// Never: every tick reads the tuning.
    static bool supersedes(const World&, Tick, const Tuning&, const Tuning&) { return false; }
};

} // namespace golem
