#pragma once

#include "game/core/Input.h"
#include "game/duel/players/Observation.h"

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

/// Plays the routine in the sandbox, to the attack's end or the first hit.
std::optional<Tick> firstHit(Sandbox sandbox, const Routine& routine);

/// Plays `policy` for a moment, among what an attack has left behind. Nothing if that, or a rest after it, is
/// hit.
std::optional<Routine> safeToPlay(Sandbox sandbox, const std::function<Input(const Observation&)>& policy);

/// Searches parries, jumps, walks, rolls and blocks, by playing the real rules, for a way past every volley
/// of the attack. It prefers the least movement, and keeps the roll for when it is needed. Failing that, it
/// gives the routine that lasts longest, and guards what it cannot avoid.
Routine findEscape(const Sandbox& sandbox);

} // namespace golem::playtest
