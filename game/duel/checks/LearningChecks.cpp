#include "game/duel/analysis/Plan.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/checks/Survey.h"
#include "game/duel/players/ModelLimits.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace golem::playtest {
namespace {

constexpr int fewestTellingDeaths = 20;
constexpr double oftenHit = 0.3;   // Of the uses, after practice.
constexpr double clearFall = 0.75; // Later hits against the first ones.
constexpr std::size_t firstSights = 3;

struct Learning {
    double early = 0;
    double late = 0;        ///< Over the later half of the sights.
    double lateAtLeast = 0; ///< But for noise.

    explicit Learning(std::span<const Rate> bySeen) {
        if (bySeen.size() < 2 * firstSights)
            return;
        early = pooled(bySeen.first(firstSights)).share();
        const Rate later = pooled(bySeen.subspan(bySeen.size() / 2));
        late = later.share();
        lateAtLeast = later.interval().low;
    }
};

bool staysHard(const AttackResult& attack) {
    const Learning learning(attack.hitsBySeen);
    return learning.lateAtLeast >= oftenHit && learning.late > clearFall * learning.early;
}

bool killsMost(const AttackResult& attack) {
    return attack.deaths.outOf >= fewestTellingDeaths && attack.deaths.share() > 0.5;
}

/// As many players as half of the budget pays for, going by the first two. Throws OutOfTicks.
Batch affordableBatch(const CheckContext& context, TickBudget& budget) {
    constexpr int fewestPlayers = 20;
    constexpr int mostPlayers = 120;
    Batch batch{.fights = 2, .attempts = 4, .seed = context.seed, .timeLimit = toTicks(300)};
    TickBudget pilot(budget.left() / fewestPlayers * batch.fights * 2);
    runBatch(context.preset, batch, context.work.quiet(), pilot);
    budget.spend(pilot.spent());
    const std::int64_t each = pilot.spent() / batch.fights + 1;
    batch.fights = int(std::clamp<std::int64_t>(budget.left() / 2 / each, fewestPlayers, mostPlayers));
    return batch;
}

Fix gentler(const CheckContext& context, int attack, double factor) {
    const Names paths = context.hitFields(attack, "damage");
    Fix fix{"Take " + percentText(1 - factor) + " off the damage of " + context.nameOf(attack)};
    for (const std::string& path : paths) {
        const double damage = context.preset.number(path) * factor;
        fix.changes.push_back({path, damage < 4 ? std::ceil(damage * 10) / 10 : std::ceil(damage)});
    }
    return paths.size() == 1 ? context.setting(paths.front(), fix.changes.front().value) : fix;
}

void warnOfAttack(CheckContext& context, const Batch& batch, int attack, const char* id,
                  bool (*faulty)(const AttackResult&), const std::string& evidence) {
    constexpr int mostFixesSought = 2; // Each try costs a whole batch.
    const std::string windup = attackField(context.tuning, attack, "windup");
    std::vector fixes{
        context.setting(windup, roomySeconds(context.tuning.attacks[attack].windupSeconds + 0.3))};
    const auto cause = std::ranges::find(context.findings, attackSubject(attack), &Finding::subject);
    if (cause != context.findings.end() && cause->fix)
        fixes.insert(fixes.begin(), *cause->fix);
    if (faulty == killsMost)
        fixes.insert(fixes.end(), {gentler(context, attack, 0.75), gentler(context, attack, 0.5)});
    if (std::ranges::count(context.findings, id, &Finding::id) >= mostFixesSought || context.isMuted(id))
        fixes.clear();
    const auto fix = context.firstCure(fixes, [&](const Preset& fixed, TickBudget& budget) {
        return !faulty(runBatch(fixed, batch, context.work.quiet(), budget).attacks[attack]);
    });
    context.warn(id, pathOf(fix, windup), context.nameOf(attack) + evidence, fix).subject =
        attackSubject(attack);
}

void judgeLearning(CheckContext& context, const Work& work) {
    TickBudget budget(allowance::regularPlay, work.stop);
    const Batch batch = affordableBatch(context, budget);
    BatchResult result = runBatch(context.preset, batch, work, budget);
    markModelLimits(context.preset, batch, result, work, budget);
    // An attack that has an error is the boss's fault, whatever the model makes of it.
    for (int attack = 0; attack < std::ssize(result.attacks); ++attack)
        if (std::ranges::any_of(context.findings, [&](const Finding& finding) {
                return finding.severity == Severity::Error && finding.subject == attackSubject(attack);
            }))
            result.attacks[attack].beyondModel = false;
    std::ranges::move(modelLimitNotes(result), std::back_inserter(context.notes));
    const std::vector<int> used = context.usedAttacks();
    for (const int attack : used) {
        const AttackResult& met = result.attacks[attack];
        if (met.beyondModel || isHarmless(context.tuning.attacks[attack]))
            continue;
        if (used.size() > 1 && killsMost(met))
            warnOfAttack(context, batch, attack, "one-attack-kills", killsMost,
                         " caused " + percentText(met.deaths.share()) + " of the regular stand-in's " +
                             std::to_string(met.deaths.outOf) + " deaths. Its windup of " +
                             secondsText(context.tuning.attacks[attack].windupSeconds) +
                             " may be too short, or it may be hard to see.");
        if (const Learning learning(met.hitsBySeen); staysHard(met))
            warnOfAttack(context, batch, attack, "not-learnable", staysHard,
                         " hit the regular stand-in in " + percentText(learning.early) +
                             " of its first 3 sights, and still in " + percentText(learning.late) +
                             " after " + std::to_string(met.hitsBySeen.size() / 2) + " or more.");
    }
}

} // namespace

void checkRegularPlay(CheckContext& context, const Work& work) {
    context.judge("whether people can learn it", [&] { judgeLearning(context, work); });
}

} // namespace golem::playtest
