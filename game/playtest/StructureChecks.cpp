#include "game/analysis/Plan.h"
#include "game/playtest/Examination.h"

#include <algorithm>

namespace golem::playtest {
namespace {

constexpr int shortestLoop = 3;
constexpr int longestLoop = 5;
constexpr int fewestStages = 2;
constexpr int mostStages = 4;
constexpr double shortestTransition = 1; // Seconds.
constexpr double longestTransition = 2;
constexpr double noticeablyFaster = 0.9; // Of the time an attack takes, when the attacks themselves differ.

std::string stageField(int stage, const char* name) {
    return "stages." + std::to_string(stage) + '.' + name;
}

std::string stageName(int stage) {
    return "Health phase " + std::to_string(stage + 1);
}

/// How many stages a player can tell apart.
int stagesShown(const Examination& exam) {
    return exam.tuning.rules.phases ? exam.stageCount() : 1;
}

void checkPatternLength(Examination& exam, int stage) {
    const int length = int(loopOf(exam.tuning, stage).size());
    if (length >= shortestLoop && length <= longestLoop)
        return;
    const std::string path = stageField(exam.tuning.rules.phases ? stage : 0, "pattern");
    if (!exam.findings.empty() && exam.findings.back().path == path)
        return;
    exam.warn("pattern-length", path,
              stageName(stage) + "'s loop has " + std::to_string(length) +
                  (length == 1 ? " attack" : " attacks") +
                  ". From 3 to 5 can be learned without being dull.");
}

void checkStageCount(Examination& exam) {
    const int count = stagesShown(exam);
    if (count >= fewestStages && count <= mostStages)
        return;
    const bool switchedOff = count < exam.stageCount();
    exam.warn("stage-count", switchedOff ? "rules.phases" : "stages",
              "The fight shows " + std::to_string(count) + (count == 1 ? " health phase" : " health phases") +
                  ". From 2 to 4 give it a shape.",
              switchedOff ? Examination::setting("rules.phases", true) : std::optional<Fix>());
}

/// The mean ticks from one windup to the next, in the loop of stage `of` as stage `at` would play it.
double pace(const duel::Tuning& tuning, int of, int at, double healthShare) {
    const std::vector<int> loop = loopOf(tuning, of);
    double ticks = 0;
    for (const int attack : loop) {
        const duel::AttackTuning& values = tuning.attacks[attack];
        ticks += windupTicks(tuning, attack, at, healthShare) + values.strikeTicks() + values.recover +
                 gapTicks(tuning, at);
    }
    return ticks / double(loop.size());
}

bool escalates(const duel::Tuning& tuning) {
    const int last = int(tuning.stages.size()) - 1;
    const double atEnd = pace(tuning, last, last, 0);
    return loopOf(tuning, last).size() > loopOf(tuning, 0).size() || atEnd < pace(tuning, last, 0, 1) ||
           atEnd < noticeablyFaster * pace(tuning, 0, 0, 1);
}

void checkEscalation(Examination& exam) {
    const duel::Tuning& tuning = exam.tuning;
    if (escalates(tuning))
        return;
    const int last = exam.stageCount() - 1;
    const auto fix = exam.firstCure({Examination::setting("rules.escalation", true),
                                     Examination::setting("escalation.gapCut", 0.15),
                                     Examination::setting("escalation.windupCut", 0.1)},
                                    [](const Preset& fixed) { return escalates(compile(fixed)); });
    exam.warn("no-escalation", pathOf(fix, last > 0 ? "escalation.gapCut" : "stages"),
              "The fight ends no faster and with no longer a loop than it begins: " +
                  std::to_string(loopOf(tuning, last).size()) + " attacks with gaps of " +
                  secondsText(toSeconds(gapTicks(tuning, last))) + ", against " +
                  std::to_string(loopOf(tuning, 0).size()) + " with gaps of " +
                  secondsText(toSeconds(gapTicks(tuning, 0))) + '.',
              fix);
}

void checkNovelty(Examination& exam, int stage) {
    const std::vector<int> loop = loopOf(exam.tuning, stage);
    const auto seenBefore = [&](int attack) {
        for (int earlier = 0; earlier < stage; ++earlier)
            if (exam.isUsed(attack, earlier))
                return true;
        return false;
    };
    if (!std::ranges::all_of(loop, seenBefore))
        return;
    const bool shown = exam.tuning.rules.phases;
    exam.warn("stage-adds-nothing", shown ? stageField(stage, "pattern") : "rules.phases",
              stageName(stage) + " brings 0 new attacks: an earlier one has each of the " +
                  std::to_string(loop.size()) + " in its loop.",
              shown ? std::optional<Fix>() : Examination::setting("rules.phases", true));
}

void checkTransition(Examination& exam, int stage) {
    const double seconds = toSeconds(exam.tuning.stages[stage].transition);
    const double nearest = std::clamp(seconds, shortestTransition, longestTransition);
    if (seconds != nearest)
        exam.warn("transition-length", stageField(stage, "transition"),
                  stageName(stage) + "'s announcement lasts " + secondsText(seconds) +
                      ". From 1 to 2 s is noticed without stalling the fight.",
                  Examination::setting(stageField(stage, "transition"), nearest));
}

} // namespace

void checkStructure(Examination& exam) {
    if (exam.tuning.attacks.size() > 1) {
        for (int stage = 0; stage < exam.stageCount(); ++stage)
            checkPatternLength(exam, stage);
        checkStageCount(exam);
        checkEscalation(exam);
    }
    for (int stage = 1; stage < exam.stageCount(); ++stage)
        checkNovelty(exam, stage);
    for (int stage = 1; stage < stagesShown(exam); ++stage)
        checkTransition(exam, stage);
}

} // namespace golem::playtest
