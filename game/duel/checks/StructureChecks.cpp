#include "game/duel/analysis/ChoiceChances.h"
#include "game/duel/analysis/Plan.h"
#include "game/duel/checks/CheckContext.h"

#include <algorithm>
#include <set>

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
int stagesShown(const CheckContext& context) {
    return context.tuning.rules.phases ? context.stageCount() : 1;
}

void checkCompetition(CheckContext& context, int stage) {
    for (const ChoiceBand& band : choiceBands(context.tuning, stage)) {
        std::set<int> attacks;
        for (std::size_t row = 0; row < context.tuning.stages[stage].choices.size(); ++row)
            if (band.chances[row] > 0)
                attacks.insert(context.tuning.stages[stage].choices[row].attack);
        if (attacks.size() > longestLoop)
            return context.warn("pattern-length", stageField(stage, "order"),
                                stageName(stage) + " chooses among " + std::to_string(attacks.size()) +
                                    " attacks from " + numberText(band.range.least) + " to " +
                                    numberText(band.range.most) +
                                    " units. More than 5 at one distance are hard to learn.");
    }
}

void checkPatternLength(CheckContext& context, int stage) {
    if (stagePlayed(context.tuning, stage).chooses())
        return stage < stagesShown(context) ? checkCompetition(context, stage) : void();
    const int length = int(loopOf(context.tuning, stage).size());
    if (length >= shortestLoop && length <= longestLoop)
        return;
    const std::string path = stageField(context.tuning.rules.phases ? stage : 0, "pattern");
    if (!context.findings.empty() && context.findings.back().path == path)
        return;
    context.warn("pattern-length", path,
                 stageName(stage) + "'s loop has " + std::to_string(length) +
                     (length == 1 ? " attack" : " attacks") +
                     ". From 3 to 5 can be learned without being dull.");
}

void checkStageCount(CheckContext& context) {
    const int count = stagesShown(context);
    if (count >= fewestStages && count <= mostStages)
        return;
    const bool switchedOff = count < context.stageCount();
    context.warn("stage-count", switchedOff ? "rules.phases" : "stages",
                 "The fight shows " + std::to_string(count) +
                     (count == 1 ? " health phase" : " health phases") + ". From 2 to 4 give it a shape.",
                 switchedOff ? CheckContext::setting("rules.phases", true) : std::optional<Fix>());
}

/// The mean ticks from one windup to the next, in the loop of stage `of` as stage `at` would play it.
double pace(const duel::Tuning& tuning, int of, int at, double healthShare) {
    const std::vector<int> loop = loopOf(tuning, of);
    double ticks = 0;
    for (const int attack : loop) {
        const duel::AttackTuning values = attackIn(tuning, attack, at);
        ticks += windupTicks(tuning, attack, at, healthShare) + values.strike + values.recover +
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

void checkEscalation(CheckContext& context) {
    const duel::Tuning& tuning = context.tuning;
    if (escalates(tuning))
        return;
    const int last = context.stageCount() - 1;
    const auto fix = context.firstCure({CheckContext::setting("rules.escalation", true),
                                        CheckContext::setting("escalation.gapCut", 0.15),
                                        CheckContext::setting("escalation.windupCut", 0.1)},
                                       [](const Preset& fixed) { return escalates(duel::compile(fixed)); });
    context.warn("no-escalation", pathOf(fix, last > 0 ? "escalation.gapCut" : "stages"),
                 "The fight ends no faster and with no longer a loop than it begins: " +
                     std::to_string(loopOf(tuning, last).size()) + " attacks with gaps of " +
                     secondsText(toSeconds(gapTicks(tuning, last))) + ", against " +
                     std::to_string(loopOf(tuning, 0).size()) + " with gaps of " +
                     secondsText(toSeconds(gapTicks(tuning, 0))) + '.',
                 fix);
}

void checkNovelty(CheckContext& context, int stage) {
    const std::vector<int> loop = loopOf(context.tuning, stage);
    const auto seenBefore = [&](int attack) {
        for (int earlier = 0; earlier < stage; ++earlier)
            if (context.isUsed(attack, earlier))
                return true;
        return false;
    };
    if (!std::ranges::all_of(attacksIn(context.tuning, stage), seenBefore))
        return;
    const bool shown = context.tuning.rules.phases;
    context.warn("stage-adds-nothing",
                 shown ? stageField(stage, context.tuning.stages[stage].chooses() ? "order" : "pattern")
                       : "rules.phases",
                 stageName(stage) + " brings 0 new attacks: an earlier one has each of the " +
                     std::to_string(loop.size()) + " in its loop.",
                 shown ? std::optional<Fix>() : CheckContext::setting("rules.phases", true));
}

void checkTransition(CheckContext& context, int stage) {
    const double seconds = toSeconds(context.tuning.stages[stage].transition);
    const double nearest = std::clamp(seconds, shortestTransition, longestTransition);
    if (seconds != nearest)
        context.warn("transition-length", stageField(stage, "transition"),
                     stageName(stage) + "'s announcement lasts " + secondsText(seconds) +
                         ". From 1 to 2 s is noticed without stalling the fight.",
                     CheckContext::setting(stageField(stage, "transition"), nearest));
}

} // namespace

void checkStructure(CheckContext& context) {
    if (context.tuning.attacks.size() > 1) {
        for (int stage = 0; stage < context.stageCount(); ++stage)
            checkPatternLength(context, stage);
        checkStageCount(context);
        checkEscalation(context);
    }
    for (int stage = 1; stage < context.stageCount(); ++stage)
        checkNovelty(context, stage);
    for (int stage = 1; stage < stagesShown(context); ++stage)
        checkTransition(context, stage);
}

} // namespace golem::playtest
