#pragma once

#include "game/duel/analysis/PressWindows.h"
#include "game/duel/analysis/Rehearsal.h"

namespace golem {

struct StringWindows {
    std::vector<PressWindow> windows; ///< In ticks from the start of the windup. They name no attack.
    bool reachesDummy = false;
    bool complete = true; ///< False if there were too many ways to try, so that windows may be missing.
};

/// The presses that are part of some way through the whole attack, found by playing the rules. So a window
/// for one blow counts only if cooldown and stamina leave an answer to the later ones.
StringWindows stringWindows(const Rehearsal& rehearsal);

} // namespace golem
