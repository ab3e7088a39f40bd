#pragma once

#include "game/core/Work.h"
#include "game/duel/players/Change.h"

namespace golem::playtest {

enum class Severity : std::uint8_t { Error, Warning };

struct Fix {
    std::string label; ///< Such as "Lengthen the windup to 0.4 s".
    Changes changes;

    bool operator==(const Fix&) const = default;
};

/// The texts are plain, and may hold a user's attack names.
struct Finding {
    std::string id; ///< Such as "windup-too-short".
    Severity severity = Severity::Warning;
    std::string path;    ///< The field to change.
    std::string message; ///< With the evidence in numbers.
    std::optional<Fix> fix;

    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

/// Every finding, errors first. Throws BadInput if the preset does not compile.
Findings check(const Preset& preset, std::uint64_t seed = 1, const Work& work = {});

/// The errors alone, which need only a few fights.
Findings errorsIn(const Preset& preset, std::uint64_t seed = 1, const Work& work = {});

} // namespace golem::playtest
