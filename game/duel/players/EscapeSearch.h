#pragma once

#include "game/core/Input.h"
#include "game/core/TickBudget.h"
#include "game/duel/players/Moves.h"
#include "game/duel/players/Observation.h"
#include "game/duel/players/Sandbox.h"

#include <functional>

namespace golem::playtest {

/// An input for each tick from `begin` on, and none after them.
struct Routine {
    Tick begin = 0;
    std::vector<Input> inputs;
    std::optional<Tick> hitOn; ///< If it does not get past the whole attack.
    Tick goodUntil = 0;        ///< Nothing later was looked at.

    Input at(Tick tick) const {
        return tick >= begin && tick - begin < std::ssize(inputs) ? inputs[tick - begin] : Input();
    }
};

/// Plays the routine in the sandbox, to the string's end or the first hit.
std::optional<Tick> firstHit(Sandbox sandbox, const Routine& routine, TickBudget& budget);

/// Searches parries, jumps, walks, rolls and blocks, by playing the real rules, for a way past every hazard
/// of the string. It prefers the least movement, and keeps the roll for when it is needed. Failing that, it
/// gives the routine that lasts longest, and guards what it cannot avoid.
Routine findEscape(const Sandbox& sandbox, Search search, TickBudget& budget);

/// Plays `errand` for so many ticks, and then escapes. Nothing if that is hit sooner than `otherwise` is.
std::optional<Routine> afterErrand(Sandbox sandbox, Tick ticks,
                                   const std::function<Input(const Observation&)>& errand,
                                   const Routine& otherwise, TickBudget& budget);

} // namespace golem::playtest
