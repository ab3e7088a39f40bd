#pragma once

#include "game/duel/checks/Check.h"
#include "game/duel/players/BatchResult.h"
#include "game/fight/StandInKind.h"

/// What sets two duels apart, in words. Every text is plain UTF-8, and may hold a user's names.
namespace golem::lab {

struct FieldChange {
    std::string path;
    std::string title;  ///< "Windup (slam)"
    std::string before; ///< "0.9 s"; a dash where that preset has no such field.
    std::string after;

    bool operator==(const FieldChange&) const = default;
};

/// Of the fields in effect, in the inspector's order. An attack or a stage that only one has is one entry.
std::vector<FieldChange> fieldsThatDiffer(const Preset& before, const Preset& after);

inline constexpr std::array people{StandInKind::Novice, StandInKind::Regular, StandInKind::Expert};

/// What the player model makes of one preset.
struct Fairness : playtest::Verdict {
    std::array<playtest::BatchResult, people.size()> firstAttempts; ///< One batch for each of `people`.
};

/// Throws BadInput if the preset does not compile.
Fairness fairnessOf(const Preset& preset, int fights, std::uint64_t seed, const Work& work = {});

struct FigureChange {
    std::string title;  ///< "First-attempt wins, regular"
    std::string before; ///< "12%"
    std::string after;
    std::string change; ///< "+23 points", "no change" or "within chance".
    int direction = 0;  ///< 1 if it rose and -1 if it fell; 0 while the 95% intervals of a rate overlap.
};

std::vector<FigureChange> figuresMoved(const Fairness& before, const Fairness& after);

/// Those of `findings` with no match, by id and field, in `others`.
playtest::Findings findingsOnlyIn(const playtest::Findings& findings, const playtest::Findings& others);

} // namespace golem::lab
