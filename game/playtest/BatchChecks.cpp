#include "game/analysis/Plan.h"
#include "game/playtest/Batch.h"
#include "game/playtest/Examination.h"

#include <algorithm>
#include <span>

namespace golem::playtest {
namespace {

constexpr int fewestTellingDeaths = 20;
constexpr double oftenHit = 0.3;   // Of the uses, after practice.
constexpr double clearFall = 0.75; // Later hits against the first ones.
constexpr std::size_t firstSights = 3;

/// Most exploits never win, which a few fights show.
Rate winsOf(const Preset& preset, Player player, std::uint64_t seed, const Work& work) {
    Batch batch{.player = player, .fights = 8, .seed = seed, .timeLimit = toTicks(900)};
    if (const Rate pilot = runBatch(preset, batch, work.quiet()).wins(); pilot.count == 0)
        return pilot;
    batch.fights = 200;
    return runBatch(preset, batch, work).wins();
}

void checkExploit(Examination& exam, Player player, const std::string& doing, const std::vector<Fix>& fixes,
                  const std::string& path, const Work& work) {
    const Rate wins = winsOf(exam.preset, player, exam.seed, work);
    if (wins.share() <= 0.5)
        return;
    const auto fix = exam.firstCure(fixes, [&](const Preset& fixed) {
        return errorsIn(fixed, exam.seed, work).empty() &&
               winsOf(fixed, player, exam.seed, work.quiet()).share() <= 0.5;
    });
    exam.warn("degenerate-strategy", pathOf(fix, path),
              doing + " wins: the " + std::string(playerName(player)) + " stand-in won " +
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

BatchResult regularPlay(const Examination& exam, const Preset& preset, const Work& work) {
    return runBatch(preset, {.fights = 120, .attempts = 4, .seed = exam.seed, .timeLimit = toTicks(300)},
                    work);
}

void warnOfAttack(Examination& exam, int attack, const char* id, bool (*faulty)(const AttackResult&),
                  const Work& work, const std::string& evidence) {
    constexpr int mostFixesSought = 2; // Each try costs a whole batch.
    const auto field = [&](const char* name) { return attackField(exam.tuning, attack, name); };
    const auto error = std::ranges::find_if(exam.findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error && finding.path.starts_with(field(""));
    });
    const duel::AttackTuning& values = exam.tuning.attacks[attack];
    std::vector fixes{Examination::setting(field("windup"), roomySeconds(values.windupSeconds + 0.3))};
    if (error != exam.findings.end() && error->fix)
        fixes.insert(fixes.begin(), *error->fix);
    if (const double gentlest = std::ranges::min(exam.tuning.attacks, {}, &duel::AttackTuning::damage).damage;
        faulty == killsMost && gentlest > 0)
        fixes.push_back(Examination::setting(field("damage"), gentlest));
    if (std::ranges::count(exam.findings, id, &Finding::id) >= mostFixesSought)
        fixes.clear();
    const auto fix = exam.firstCure(fixes, [&](const Preset& fixed) {
        return !faulty(regularPlay(exam, fixed, work.quiet()).attacks[attack]);
    });
    exam.warn(id, pathOf(fix, field("windup")), exam.nameOf(attack) + evidence, fix);
}

} // namespace

void checkExploits(Examination& exam, const Work& work) {
    const duel::HeroTuning& hero = exam.tuning.hero;
    const bool counters = hero.offence == duel::Offence::Counter;
    const double cooldown =
        roomySeconds(toSeconds(std::max(hero.dodge.cooldown, hero.dodge.invulnerable)) * 1.5);
    checkExploit(exam, Player::Masher, "Pressing everything",
                 {Examination::setting("hero.dodge.cooldownFrom", std::string("end")),
                  Examination::setting("hero.dodge.cooldown", cooldown)},
                 "hero.dodge.cooldown", work.part(0, 0.45));
    checkExploit(
        exam, Player::Runner, counters ? "Keeping away and countering" : "Keeping away until each opening",
        {Examination::setting("hero.counter.range", 4.0), Examination::setting("hero.counter.range", 2.5)},
        counters ? "hero.counter.range" : "boss.moveSpeed", work.part(0.45, 0.9));
    checkExploit(exam, Player::Idle, "Doing nothing", {}, "boss.startHealth", work.part(0.9, 1));
}

void checkRegularPlay(Examination& exam, const Work& work) {
    const BatchResult result = regularPlay(exam, exam.preset, work);
    const std::vector<int> used = exam.usedAttacks();
    for (const int attack : used) {
        const AttackResult& met = result.attacks[attack];
        if (used.size() > 1 && killsMost(met))
            warnOfAttack(exam, attack, "one-attack-kills", killsMost, work,
                         " caused " + percentText(met.deaths.share()) + " of the regular stand-in's " +
                             std::to_string(met.deaths.outOf) + " deaths. Its windup of " +
                             secondsText(exam.tuning.attacks[attack].windupSeconds) +
                             " may be too short, or it may be hard to see.");
        if (const Learning learning(met.hitsBySeen); staysHard(met))
            warnOfAttack(exam, attack, "not-learnable", staysHard, work,
                         " hit the regular stand-in in " + percentText(learning.early) +
                             " of its first 3 sights, and still in " + percentText(learning.late) +
                             " after " + std::to_string(met.hitsBySeen.size() / 2) + " or more.");
    }
}

} // namespace golem::playtest
