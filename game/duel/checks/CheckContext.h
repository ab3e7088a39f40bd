#pragma once

#include "game/core/TickBudget.h"
#include "game/duel/checks/Check.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/players/Figures.h"
#include "game/preset/Problems.h"

/// What the parts of the checker share.
namespace golem::playtest {

/// The ticks that each part may simulate. Together they are about eight times what Colossus needs.
namespace allowance {
constexpr std::int64_t distances = 3'000'000;
constexpr std::int64_t windows = 12'000'000;
constexpr std::int64_t perfectPlay = 15'000'000;
constexpr std::int64_t eachCheapStandIn = 3'000'000;
constexpr std::int64_t blindSearch = 14'000'000;
constexpr std::int64_t regularPlay = 26'000'000;
constexpr std::int64_t fixes = 24'000'000;
} // namespace allowance

struct CheckContext {
    /// An attack where it gives the least warning.
    struct Fastest {
        int stage = 0;
        double healthShare = 1;
        Tick windup = longestFight;
        Tick warning = longestFight; ///< Until its first hit. A hit that comes late in its strike adds to it.
    };
    using Cure = std::function<bool(const Preset&, TickBudget&)>;

    const Preset& preset;
    std::uint64_t seed = 1;
    Work work;
    const duel::Tuning tuning = duel::compile(preset);
    TickBudget fixBudget{allowance::fixes, work.stop};
    TickBudget distanceBudget{allowance::distances, work.stop};
    std::map<int, double> distances; ///< Those that waitingDistance() has worked out.
    Findings findings;
    Names notes;
    Names unjudged;

    Finding& error(std::string id, std::string path, std::string message, std::optional<Fix> fix = {});
    Finding& warn(std::string id, std::string path, std::string message, std::optional<Fix> fix = {});
    bool isMuted(const std::string& id) const;
    void progress(double done) const;
    /// If `part` runs out of ticks, `what` is noted as not judged.
    void judge(const std::string& what, const std::function<void()>& part);

    /// The attack's name, in quotes.
    std::string nameOf(int attack) const { return inQuotes(tuning.attackNames[attack]); }
    int stageCount() const { return int(tuning.stages.size()); }
    bool isUsed(int attack, int stage) const;
    /// Those that some stage can use.
    std::vector<int> usedAttacks() const;
    /// Where the hero meets the attack. Throws OutOfTicks.
    double waitingDistance(int attack);
    /// The share of the boss's health at which the stage gives way.
    double endOfStage(int stage) const;
    /// The least share of its health with which the boss can begin an attack in this stage.
    double lowestShare(int stage) const;
    Fastest inStage(int attack, int stage) const;
    /// The boss's health that one fully used opening takes.
    double damagePerOpening() const;

    /// A fix of one field, labelled "Set Windup (slam) to 0.9 s".
    Fix setting(const std::string& path, const Value& value) const;
    std::vector<Fix> fixesForShortStage() const;
    std::string fieldOfShortStage(int stage, const std::optional<Fix>& fix) const;
    /// The field of this name in the attack, or in each hit of a custom one.
    Names hitFields(int attack, const std::string& name) const;
    /// Whether the boss would still be the same boss: no number is more than doubled or halved, but for a
    /// time that moves by up to 1.5 s and a share by up to a half.
    bool isModest(const Fix& fix) const;
    /// The first of `fixes` that is modest, changes the preset and leaves it `cured`, while fixBudget lasts.
    std::optional<Fix> firstCure(const std::vector<Fix>& fixes, const Cure& cured);
};

/// The field that the fix changes first.
std::string pathOf(const std::optional<Fix>& fix, const std::string& otherwise);
/// Rounds up to a twentieth of a second.
double roomySeconds(double seconds);
/// The subjects of findings on how hard an attack is to avoid, and on stages that end too soon.
std::string attackSubject(int attack);
constexpr const char* shortStages = "short stages";

// Check.cpp
void findErrors(CheckContext& context);

// NumberChecks.cpp
void checkWindups(CheckContext& context);
void checkOpenings(CheckContext& context);
void checkInvulnerability(CheckContext& context);
void checkHitShapes(CheckContext& context);

// WindowChecks.cpp
void checkAnswerWindows(CheckContext& context);

// StructureChecks.cpp
void checkStructure(CheckContext& context);

// PerfectChecks.cpp
void checkPerfectPlay(CheckContext& context);

// ExploitChecks.cpp
void checkExploits(CheckContext& context);

// LearningChecks.cpp
void checkRegularPlay(CheckContext& context, const Work& work);

} // namespace golem::playtest
