#pragma once

#include "game/preset/Preset.h"

namespace golem {

struct Problem {
    std::string path;
    std::string message;

    bool operator==(const Problem&) const = default;
};

/// Everything that keeps a preset from being played. An unfair preset has no problems.
std::vector<Problem> problemsIn(const Preset& preset);

/// Throws BadInput with the first problem.
void requirePlayable(const Preset& preset);
/// Throws BadInput for a preset of another rule set, saying that `what`, such as "a playtest", needs this
/// one.
void requireSchema(const Preset& preset, const Schema& schema, std::string_view what);

} // namespace golem
