#pragma once

#include "game/duel/checks/Check.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/players/Figures.h"
#include "game/preset/Problems.h"

/// What the parts of the checker share.
namespace golem::playtest {

struct CheckContext {
    const Preset& preset;
    std::uint64_t seed;
    const duel::Tuning tuning = duel::compile(preset);
    Findings findings;

    void error(std::string id, std::string path, std::string message, std::optional<Fix> fix = {});
    void warn(std::string id, std::string path, std::string message, std::optional<Fix> fix = {});

    /// The attack's name, in quotes.
    std::string nameOf(int attack) const { return inQuotes(tuning.attackNames[attack]); }
    int stageCount() const { return int(tuning.stages.size()); }
    bool isUsed(int attack, int stage) const;
    /// Those that some stage can use.
    std::vector<int> usedAttacks() const;
    /// The share of the boss's health at which the stage gives way.
    double endOfStage(int stage) const;
    /// The boss's health that one fully used opening takes.
    double damagePerOpening() const;

    /// A fix of one field, labelled "Set PATH to VALUE".
    static Fix setting(const std::string& path, const Value& value);
    /// The first of `fixes` that changes the preset and leaves it `cured`.
    std::optional<Fix> firstCure(const std::vector<Fix>& fixes,
                                 const std::function<bool(const Preset&)>& cured) const;
};

/// The field that the fix changes first.
std::string pathOf(const std::optional<Fix>& fix, const std::string& otherwise);
/// Rounds up to a twentieth of a second.
double roomySeconds(double seconds);

// NumberChecks.cpp
void checkWindups(CheckContext& context);
void checkOpenings(CheckContext& context);
void checkInvulnerability(CheckContext& context);
void checkHitShapes(CheckContext& context);

// StructureChecks.cpp
void checkStructure(CheckContext& context);

// PerfectChecks.cpp
void checkPerfectPlay(CheckContext& context, const Work& work);

// BatchChecks.cpp
void checkExploits(CheckContext& context, const Work& work);
void checkRegularPlay(CheckContext& context, const Work& work);

} // namespace golem::playtest
