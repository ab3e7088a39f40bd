#include "game/duel/analysis/Plan.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/players/Batch.h"

#include <algorithm>
#include <span>

namespace golem::playtest {
namespace {

constexpr int fewestTellingDeaths = 20;
constexpr double oftenHit = 0.3;   // Of the uses, after practice.
constexpr double clearFall = 0.75; // Later hits against the first ones.
constexpr std::size_t firstSights = 3;

/// Most exploits never win, which a few fights show.
Rate winsOf(const Preset& preset, StandInKind player, std::uint64_t seed, const Work& work) {
    Batch batch{.player = player, .fights = 8, .seed = seed, .timeLimit = toTicks(900)};
    if (const Rate pilot = runBatch(preset, batch, work.quiet()).wins(); pilot.count == 0)
        return pilot;
    batch.fights = 200;
    return runBatch(preset, batch, work).wins();
}

void checkExploit(CheckContext& context, StandInKind player, const std::string& doing,
                  const std::vector<Fix>& fixes, const std::string& path, const Work& work) {
    const Rate wins = winsOf(context.preset, player, context.seed, work);
    if (wins.share() <= 0.5)
        return;
    const auto fix = context.firstCure(fixes, [&](const Preset& fixed) {
        return errorsIn(fixed, context.seed, work).empty() &&
               winsOf(fixed, player, context.seed, work.quiet()).share() <= 0.5;
    });
    context.warn("degenerate-strategy", pathOf(fix, path),
                 doing + " wins: the " + std::string(standInName(player)) + " stand-in won " +
                     std::to_string(wins.count) + " of " + std::to_string(wins.outOf) + " fights.",
                 fix);
}

double pooledShare(std::span<const Rate> rates) {
    Rate pool;
    for (const Rate& rate : rates) {
        pool.count += rate.count;
        pool.outOf += rate.outOf;
    }
    return pool.share();
}

struct Learning {
    double early = 0;
    double late = 0; ///< Over the later half of the sights.

    explicit Learning(std::span<const Rate> bySeen) {
        if (bySeen.size() < 2 * firstSights)
            return;
        early = pooledShare(bySeen.first(firstSights));
        late = pooledShare(bySeen.subspan(bySeen.size() / 2));
    }
};

bool staysHard(const AttackResult& attack) {
    const Learning learning(attack.hitsBySeen);
    return learning.late >= oftenHit && learning.late > clearFall * learning.early;
}

bool killsMost(const AttackResult& attack) {
    return attack.deaths.outOf >= fewestTellingDeaths && attack.deaths.share() > 0.5;
}

BatchResult regularPlay(const CheckContext& context, const Preset& preset, const Work& work) {
    return runBatch(preset, {.fights = 120, .attempts = 4, .seed = context.seed, .timeLimit = toTicks(300)},
                    work);
}

void warnOfAttack(CheckContext& context, int attack, const char* id, bool (*faulty)(const AttackResult&),
                  const Work& work, const std::string& evidence) {
    constexpr int mostFixesSought = 2; // Each try costs a whole batch.
    const auto field = [&](const char* name) { return attackField(context.tuning, attack, name); };
    const auto error = std::ranges::find_if(context.findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error && finding.path.starts_with(field(""));
    });
    const duel::AttackTuning& values = context.tuning.attacks[attack];
    std::vector fixes{CheckContext::setting(field("windup"), roomySeconds(values.windupSeconds + 0.3))};
    if (error != context.findings.end() && error->fix)
        fixes.insert(fixes.begin(), *error->fix);
    if (const double gentlest =
            std::ranges::min(context.tuning.attacks, {}, &duel::AttackTuning::damage).damage();
        faulty == killsMost && gentlest > 0)
        fixes.push_back(CheckContext::setting(field("damage"), gentlest));
    if (std::ranges::count(context.findings, id, &Finding::id) >= mostFixesSought)
        fixes.clear();
    const auto fix = context.firstCure(fixes, [&](const Preset& fixed) {
        return !faulty(regularPlay(context, fixed, work.quiet()).attacks[attack]);
    });
    context.warn(id, pathOf(fix, field("windup")), context.nameOf(attack) + evidence, fix);
}

} // namespace

void checkExploits(CheckContext& context, const Work& work) {
    const duel::HeroTuning& hero = context.tuning.hero;
    const bool counters = hero.offence == duel::Offence::Counter;
    const double cooldown =
        roomySeconds(toSeconds(std::max(hero.dodge.cooldown, hero.dodge.invulnerable)) * 1.5);
    checkExploit(context, StandInKind::Masher, "Pressing everything",
                 {CheckContext::setting("hero.dodge.cooldownFrom", std::string("end")),
                  CheckContext::setting("hero.dodge.cooldown", cooldown)},
                 "hero.dodge.cooldown", work.part(0, 0.45));
    checkExploit(
        context, StandInKind::Runner,
        counters ? "Keeping away and countering" : "Keeping away until each opening",
        {CheckContext::setting("hero.counter.range", 4.0), CheckContext::setting("hero.counter.range", 2.5)},
        counters ? "hero.counter.range" : "boss.moveSpeed", work.part(0.45, 0.9));
    checkExploit(context, StandInKind::Idle, "Doing nothing", {}, "boss.startHealth", work.part(0.9, 1));
}

void checkRegularPlay(CheckContext& context, const Work& work) {
    const BatchResult result = regularPlay(context, context.preset, work);
    const std::vector<int> used = context.usedAttacks();
    for (const int attack : used) {
        const AttackResult& met = result.attacks[attack];
        if (used.size() > 1 && killsMost(met))
            warnOfAttack(context, attack, "one-attack-kills", killsMost, work,
                         " caused " + percentText(met.deaths.share()) + " of the regular stand-in's " +
                             std::to_string(met.deaths.outOf) + " deaths. Its windup of " +
                             secondsText(context.tuning.attacks[attack].windupSeconds) +
                             " may be too short, or it may be hard to see.");
        if (const Learning learning(met.hitsBySeen); staysHard(met))
            warnOfAttack(context, attack, "not-learnable", staysHard, work,
                         " hit the regular stand-in in " + percentText(learning.early) +
                             " of its first 3 sights, and still in " + percentText(learning.late) +
                             " after " + std::to_string(met.hitsBySeen.size() / 2) + " or more.");
    }
}

} // namespace golem::playtest
