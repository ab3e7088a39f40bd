#include "game/duel/analysis/AttackWindows.h"
#include "game/duel/analysis/Reactions.h"
#include "game/duel/analysis/Strings.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/checks/Survey.h"

#include <algorithm>
#include <set>

namespace golem::playtest {
namespace {

using Tightest = AttackWindows::Tightest;

constexpr Tick roomyTicks = Tick(roomyWindow * ticksPerSecond) + 1;

/// Over every stage that uses the attack, at its shortest windup there. Throws OutOfTicks.
std::optional<Tightest> tightestWindow(const CheckContext& context, int attack, double distance,
                                       TickBudget& budget) {
    std::optional<Tightest> tightest;
    std::set<std::pair<Tick, double>> tried;
    for (int stage = 0; stage < context.stageCount(); ++stage) {
        if (!context.isUsed(attack, stage))
            continue;
        // The answer to a later blow of a string can begin before that blow's own windup.
        const bool carriesOn = !leadInsTo(context.tuning, stage, attack).empty();
        const Tick windup =
            std::max(context.inStage(attack, stage).windup, carriesOn ? toTicks(shortestFairWindup) : 0);
        if (!tried.insert({windup, stagePlayed(context.tuning, stage).speed}).second)
            continue;
        Rehearsal rehearsal(context.tuning, attack, stage, distance, windup);
        for (duel::Hit& hit : rehearsal.tuning.attacks.front().hits)
            hit.blockable = hit.blockable && context.tuning.hero.guard.reduction >= leastUsefulGuard;
        const AttackWindows found = attackWindows(rehearsal, budget, roomyTicks);
        const bool roomy = found.tightest && found.tightest->ticks >= roomyTicks;
        if (!found.complete && !roomy)
            throw OutOfTicks();
        if (found.tightest && !roomy && (!tightest || found.tightest->ticks < tightest->ticks))
            tightest = found.tightest;
    }
    return tightest;
}

const char* answerInWords(Answer answer) {
    switch (answer) {
    case Answer::RollThrough:
    case Answer::RollClear:
        return "a roll";
    case Answer::Jump:
        return "a jump";
    case Answer::Block:
        return "a block";
    case Answer::Parry:
        return "a parry";
    case Answer::Step:
    case Answer::Strike:
        break;
    }
    return "a step";
}

std::vector<Fix> fixesFor(const CheckContext& context, int attack, Tightest tightest) {
    const duel::HeroTuning& hero = context.tuning.hero;
    const duel::AttackTuning& values = context.tuning.attacks[attack];
    const auto longer = [&](const std::string& path, Tick now, double by) {
        return context.setting(path, roomySeconds(toSeconds(now) + by));
    };
    const double lacking = toSeconds(roomyTicks - tightest.ticks);
    std::vector fixes{
        longer(attackField(context.tuning, attack, "windup"), toTicks(values.windupSeconds), 0.3),
        longer(attackField(context.tuning, attack, "lockOn"), values.lockOn, 0.2)};
    const bool rolls = tightest.answer == Answer::RollThrough || tightest.answer == Answer::RollClear;
    fixes.insert(rolls ? fixes.begin() : fixes.end(),
                 longer("hero.dodge.invulnerable", hero.dodge.invulnerable, lacking));
    if (tightest.answer == Answer::Parry)
        fixes.insert(fixes.begin(), longer("hero.guard.parry", hero.guard.parry, lacking));
    return fixes;
}

void checkWindow(CheckContext& context, int attack, TickBudget& budget) {
    const double distance = context.waitingDistance(attack);
    const std::optional<Tightest> tightest = tightestWindow(context, attack, distance, budget);
    if (!tightest)
        return;
    const std::vector<Fix> fixes = fixesFor(context, attack, *tightest);
    const auto fix = context.firstCure(fixes, [&](const Preset& fixed, TickBudget& ticks) {
        const CheckContext after{fixed};
        const duel::DodgeTuning& dodge = after.tuning.hero.dodge;
        return (dodge.invulnerable == 0 || dodge.period() > dodge.invulnerable) &&
               !tightestWindow(after, attack, distance, ticks);
    });
    const bool unfair = toSeconds(tightest->ticks) < narrowestFairWindow - 1e-9;
    Finding& finding = context.warn(
        "window-too-tight", pathOf(fix, attackField(context.tuning, attack, "windup")),
        "The easiest answer to " + context.nameOf(attack) + " needs " + answerInWords(tightest->answer) +
            " that begins within a window of " + secondsText(toSeconds(tightest->ticks)) +
            (unfair ? ". Under 0.05 s, even practised players miss about half the time or more."
                    : ". Under 0.12 s, even practised players miss a tenth of the time or more."),
        fix);
    finding.severity = unfair ? Severity::Error : Severity::Warning;
    finding.subject = attackSubject(attack);
}

} // namespace

void checkAnswerWindows(CheckContext& context) {
    TickBudget budget(allowance::windows, context.work.stop);
    for (const int attack : context.usedAttacks())
        if (!isHarmless(context.tuning.attacks[attack]))
            context.judge("how tight the answers to " + context.nameOf(attack) + " are",
                          [&] { checkWindow(context, attack, budget); });
}

} // namespace golem::playtest
