#pragma once

#include "game/preset/Preset.h"
#include "game/sim/duel/Tuning.h"

namespace golem {

namespace threefold {
struct Tuning;
}

struct Problem {
    std::string path;
    std::string message;

    bool operator==(const Problem&) const = default;
};

/// Everything that keeps a preset from being played. An unfair preset has no problems.
std::vector<Problem> problemsIn(const Preset& preset);

// These throw BadInput if the preset is for the other rule set, or else with its first problem.
duel::Tuning compile(const Preset& preset);
threefold::Tuning compileThreefold(const Preset& preset);

/// Throws BadInput with the first problem of a preset of either rule set.
void requirePlayable(const Preset& preset);
/// Throws BadInput for Threefold, saying that `what`, such as "a playtest", only makes sense for a duel.
void requireDuel(const Preset& preset, std::string_view what);

} // namespace golem
