#pragma once

#include "game/core/Work.h"
#include "game/duel/players/Change.h"

namespace golem::playtest {

enum class Severity : std::uint8_t { Error, Warning };

struct Fix {
    std::string label; ///< Such as "Set Windup (slam) to 0.9 s".
    Changes changes;

    bool operator==(const Fix&) const = default;
};

/// A fight that is won cheaply.
struct Exploit {
    std::string script; ///< The hero's inputs, as `golem-cli run --inputs` reads them.
    std::uint64_t seed = 1;

    bool operator==(const Exploit&) const = default;
};

/// The texts are plain, and may hold a user's attack names.
struct Finding {
    std::string id; ///< Such as "windup-too-short".
    Severity severity = Severity::Warning;
    std::string path;    ///< The field to change.
    std::string message; ///< With the evidence in numbers.
    std::optional<Fix> fix;
    std::string subject; ///< What it shares with other findings of one cause, beside its field. Never shown.
    std::optional<Exploit> exploit;

    /// "An attack gives too little warning"
    std::string title() const;
    bool canBeMuted() const { return severity == Severity::Warning && id != "not-judged"; }
    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

struct Verdict {
    Findings findings; ///< Errors first.
    int muted = 0;     ///< Warnings that are left out of them.
    Names notes;       ///< On what the player model could not judge. They are no fault of the boss.

    /// False if the budget ran out, so that the boss cannot be called fair.
    bool isComplete() const;
};

/// Its work is bounded by a budget in ticks. Throws BadInput if the preset does not compile.
Verdict check(const Preset& preset, std::uint64_t seed = 1, const Work& work = {});

/// The errors alone, which need only a few fights. They have only the fixes that take no simulating.
Findings errorsIn(const Preset& preset, std::uint64_t seed = 1, const Work& work = {});

/// Those that share a field or a subject come together. The worst group is first, and the worst within each.
std::vector<Findings> groupedByCause(Findings findings);

/// Those of a group. Of several that set one number, only the one that moves it furthest is kept.
std::vector<Fix> fixesOf(const Preset& preset, const Findings& group);

} // namespace golem::playtest
