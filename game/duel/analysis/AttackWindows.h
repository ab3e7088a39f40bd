#pragma once

#include "game/duel/analysis/PressWindows.h"
#include "game/duel/analysis/Rehearsal.h"

/// When each answer to one attack works, found by playing the rules. A search may stop, with windows still to
/// find, once it has a way through with `enough` ticks for every press.
namespace golem {

struct AttackWindows {
    /// The narrowest window on the easiest way through.
    struct Tightest {
        Answer answer = Answer::RollThrough;
        Tick ticks = 0;
    };

    std::vector<PressWindow> windows; ///< In ticks from the start of the windup. They name no attack.
    std::optional<Tightest> tightest; ///< Nothing if no answer is needed, or none works.
    bool reachesDummy = false;
    bool complete = true; ///< False if there were too many ways to try, so that windows may be missing.
};

/// For an attack of volleys. Each is judged on its own, from its warning on.
AttackWindows volleyWindows(const Rehearsal& rehearsal, TickBudget& budget, Tick enough = longestFight);

/// For a custom attack: the presses that are part of some way through the whole of it. So a window for one
/// blow counts only if cooldown and stamina leave an answer to the later ones.
AttackWindows stringWindows(const Rehearsal& rehearsal, TickBudget& budget, Tick enough = longestFight);

inline AttackWindows attackWindows(const Rehearsal& rehearsal, TickBudget& budget,
                                   Tick enough = longestFight) {
    return (rehearsal.tuning.attacks.front().laidOut ? stringWindows : volleyWindows)(rehearsal, budget,
                                                                                      enough);
}

} // namespace golem
