#include "game/duel/analysis/ChoiceChances.h"
#include "game/duel/analysis/Plan.h"
#include "game/duel/analysis/Strings.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/rules/BossMachine.h"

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
        if (attacks.size() > longestLoop) {
            context.warn("pattern-length", stageField(stage, "order"),
                         stageName(stage) + " chooses among " + std::to_string(attacks.size()) +
                             " attacks from " + numberText(band.range.least) + " to " +
                             numberText(band.range.most) +
                             " units. More than 5 at one distance are hard to learn.");
            return;
        }
    }
}

void checkPatternLength(CheckContext& context, int stage) {
    if (stagePlayed(context.tuning, stage).chooses())
        return stage < stagesShown(context) ? checkCompetition(context, stage) : void();
    const int length = int(loopOf(context.tuning, stage).size());
    const auto suits = [](int count) { return count >= shortestLoop && count <= longestLoop; };
    if (suits(length) || suits(stringsInLoop(context.tuning, stage)))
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
                 switchedOff ? context.setting("rules.phases", true) : std::optional<Fix>());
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
    const auto fix = context.firstCure(
        {context.setting("rules.escalation", true), context.setting("escalation.gapCut", 0.15),
         context.setting("escalation.windupCut", 0.1)},
        [](const Preset& fixed, TickBudget&) { return escalates(duel::compile(fixed)); });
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
                 shown ? std::optional<Fix>() : context.setting("rules.phases", true));
}

/// The most that one opening can take, or 0 if there is none.
double largestOpening(const CheckContext& context, int stage) {
    const duel::Tuning& tuning = context.tuning;
    const duel::HeroTuning& hero = tuning.hero;
    const auto damageIn = [&](Tick ticks, int mostSwings) {
        if (hero.offence == duel::Offence::Counter)
            return ticks > 0 ? hero.counterDamage : 0;
        double damage = 0;
        for (int swing = 0; swing < mostSwings && (ticks -= hero.swingAt(swing % hero.comboHits).time) > 0;
             ++swing)
            damage += hero.swingAt(swing % hero.comboHits).damage;
        return damage;
    };
    Tick longest = tuning.punish.after == duel::PunishAfter::Loop ? stunTicks(tuning) : 0;
    bool breaks = tuning.boss.poise != duel::unlimited;
    for (const int attack : attacksIn(tuning, stage)) {
        longest = std::max(longest, tuning.attacks[attack].opening);
        breaks = breaks || (hero.guard.parry > 0 &&
                            std::ranges::any_of(tuning.attacks[attack].hits, &duel::Hit::parryable));
    }
    // A combo does not cut a broken boss's stagger short.
    const Tick broken = breaks ? phaseTicks(tuning, Phase::Stagger, noAttack, stage, 1) : 0;
    return std::max(damageIn(longest, hero.comboHits), damageIn(broken, longestFight));
}

/// The boss's health from which one opening goes through the whole stage, if there is any.
std::optional<double> skippedFrom(const CheckContext& context, int stage) {
    const duel::Tuning& tuning = context.tuning;
    const int first = stageAt(tuning, tuning.boss.startHealth);
    if (stage < first || context.stageCount() - first < 2)
        return {};
    const int before = std::max(stage - 1, first);
    const double share = stage == first               ? tuning.boss.startHealth
                         : tuning.boss.chipDamage > 0 ? tuning.stages[stage].threshold + 1e-6
                                                      : context.lowestShare(before);
    const double left = share - largestOpening(context, before) / tuning.boss.health;
    return left <= context.endOfStage(stage) + 1e-9 ? std::optional(share * tuning.boss.health)
                                                    : std::nullopt;
}

void checkSkipping(CheckContext& context, int stage) {
    const std::optional<double> health = skippedFrom(context, stage);
    if (!health)
        return;
    const auto fix =
        context.firstCure(context.fixesForShortStage(), [stage](const Preset& fixed, TickBudget&) {
            return !skippedFrom(CheckContext{fixed}, stage);
        });
    const auto points = [](double amount) { return numberText(std::round(amount * 10) / 10); };
    const duel::Tuning& tuning = context.tuning;
    const double opening =
        largestOpening(context, std::max(stage - 1, stageAt(tuning, tuning.boss.startHealth)));
    context
        .warn("stage-skipped", context.fieldOfShortStage(stage, fix),
              "One opening can take the boss through all of health phase " + std::to_string(stage + 1) +
                  ": it deals " + points(opening) + " from " + points(*health) +
                  " health, and the phase ends at " + points(context.endOfStage(stage) * tuning.boss.health) +
                  '.',
              fix)
        .subject = shortStages;
}

void checkTransition(CheckContext& context, int stage) {
    const double seconds = toSeconds(context.tuning.stages[stage].transition);
    const double nearest = std::clamp(seconds, shortestTransition, longestTransition);
    if (seconds != nearest)
        context.warn("transition-length", stageField(stage, "transition"),
                     stageName(stage) + "'s announcement lasts " + secondsText(seconds) +
                         ". From 1 to 2 s is noticed without stalling the fight.",
                     context.setting(stageField(stage, "transition"), nearest));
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
    for (int stage = 0; stage < stagesShown(context) && context.tuning.rules.phases; ++stage)
        checkSkipping(context, stage);
}

} // namespace golem::playtest
