#pragma once

#include "game/preset/Preset.h"
#include "game/sim/duel/Tuning.h"

namespace golem {

struct Problem {
    std::string path;
    std::string message;

    bool operator==(const Problem&) const = default;
};

/// Everything that keeps a preset from being played. An unfair preset has no problems.
std::vector<Problem> problemsIn(const Preset& preset);

/// Throws BadInput with the first problem, if there is one.
duel::Tuning compile(const Preset& preset);

} // namespace golem
