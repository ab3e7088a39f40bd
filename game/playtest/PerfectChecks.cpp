#include "game/analysis/Plan.h"
#include "game/playtest/Examination.h"
#include "game/playtest/Survey.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

/// Below this share of its volleys, it is the camera catching up, not the attack, that is at fault.
constexpr double usuallyHidden = 0.25;

using Verdict = std::function<bool(const duel::Tuning&, const Survey&)>;

/// The first of `fixes` under which a new survey satisfies `cured`.
std::optional<Fix> surveyedCure(const Examination& exam, const std::vector<Fix>& fixes, const Work& work,
                                const Verdict& cured) {
    return exam.firstCure(fixes, [&](const Preset& fixed) {
        const duel::Tuning tuning = compile(fixed);
        return cured(tuning, survey(tuning, exam.seed, work));
    });
}

void reportUnanswerable(Examination& exam, int attack, const Survey::Attack& met, const Work& work) {
    constexpr int mostFixesSought = 3; // Each costs several surveys.
    const duel::AttackTuning& values = exam.tuning.attacks[attack];
    const duel::DodgeTuning& dodge = exam.tuning.hero.dodge;
    const auto field = [&](const char* name) { return attackField(exam.tuning, attack, name); };
    std::vector<Fix> fixes;
    if (values.repeats > 1)
        fixes.push_back(Examination::setting(field("repeatInterval"),
                                             roomySeconds(toSeconds(values.repeatInterval) + 0.75)));
    fixes.push_back(Examination::setting(field("windup"), roomySeconds(values.windupSeconds + 0.5)));
    if (dodge.invulnerable < toTicks(0.3))
        fixes.push_back(Examination::setting("hero.dodge.invulnerable", 0.3));
    if (dodge.cooldown > toTicks(0.45))
        fixes.push_back(Examination::setting("hero.dodge.cooldown", 0.45));
    fixes.push_back(Examination::setting(field("rollAvoids"), true));
    if (std::ranges::count(exam.findings, "no-safe-answer", &Finding::id) >= mostFixesSought)
        fixes.clear();
    const auto fix = surveyedCure(
        exam, fixes, work, [&](auto&, const Survey& after) { return after.attacks[attack].hits == 0; });
    exam.error("no-safe-answer", pathOf(fix, field("windup")),
               "A player with no delay or error, who sees the true shapes, finds no jump, step or roll that "
               "avoids " +
                   exam.nameOf(attack) + ": it hit in " + std::to_string(met.hits) + " of " +
                   std::to_string(met.uses) + " uses, first after " + secondsText(toSeconds(met.firstHit)) +
                   '.',
               fix);
}

bool hidden(const Survey::Attack& met) {
    return met.hiddenVolleys > 0 && met.hiddenVolleys >= usuallyHidden * met.volleys;
}

void reportHidden(Examination& exam, int attack, const Survey::Attack& met, const Work& work) {
    const auto fix = surveyedCure(exam, {Examination::setting("rules.fairArena", true)}, work,
                                  [&](auto&, const Survey& after) { return !hidden(after.attacks[attack]); });
    exam.error("attack-hidden", pathOf(fix, "arena.radius"),
               exam.nameOf(attack) + " is off screen or under the HUD within 4 units of the hero, in " +
                   std::to_string(met.hiddenVolleys) + " of " + std::to_string(met.volleys) + " volleys.",
               fix);
}

bool drags(const Survey& found) {
    return found.result != Result::Victory || found.length > longestGoodFight;
}

void reportDragging(Examination& exam, const Survey& found, const Work& work) {
    const duel::Tuning& tuning = exam.tuning;
    std::vector<Fix> fixes;
    std::string path = "boss.health";
    for (const Finding& finding : exam.findings)
        if (finding.id == "opening-too-short" || finding.id == "no-safe-answer") {
            path = finding.path;
            if (finding.fix)
                fixes.push_back(*finding.fix);
            break;
        }
    const double seconds = toSeconds(found.length);
    if (path == "boss.health" && found.damageDealt > 0)
        fixes.push_back(Examination::setting(
            path, std::max(1.0, std::floor(found.damageDealt / seconds * 150 / tuning.boss.startHealth))));
    else if (path == "boss.health")
        path = exam.damagePerOpening() > 0                   ? "punish.after"
               : tuning.hero.offence == duel::Offence::Combo ? "hero.combo.damage"
                                                             : "hero.counter.damage";
    const std::string outcome =
        found.result == Result::Victory
            ? "it needs " + secondsText(std::round(seconds))
            : "it takes " + percentText(found.damageDealt / (tuning.boss.health * tuning.boss.startHealth)) +
                  " of the boss's health in " + secondsText(std::round(seconds));
    exam.warn("fight-drags", path,
              "A perfect player has not won by 180 s: " + outcome +
                  ". Look at the openings before the boss's health.",
              surveyedCure(exam, fixes, work, [](auto&, const Survey& after) { return !drags(after); }));
}

bool endsTooSoon(const duel::Tuning& tuning, const Survey& found, int stage) {
    const std::optional<int> shown = found.attacksInStage[stage];
    return shown && *shown < 2 * std::ssize(loopOf(tuning, stage));
}

void reportShortStage(Examination& exam, const Survey& found, int stage, const Work& work) {
    Fix evenly{"Space the health phases evenly"};
    for (int later = 1; later < exam.stageCount(); ++later)
        evenly.changes.push_back({"stages." + std::to_string(later) + ".threshold",
                                  std::floor(100.0 * (exam.stageCount() - later) / exam.stageCount()) / 100});
    std::vector fixes{evenly};
    for (const double factor : {1.5, 2.0, 3.0, 5.0, 10.0})
        fixes.push_back(Examination::setting("boss.health", std::ceil(exam.tuning.boss.health * factor)));
    const auto fix = surveyedCure(exam, fixes, work, [&](const duel::Tuning& tuning, const Survey& after) {
        return !endsTooSoon(tuning, after, stage) && !drags(after);
    });
    const int boundary = std::min(stage + 1, exam.stageCount() - 1);
    const bool healthCures = boundary == 0 || (fix && fix != evenly);
    exam.warn("stage-too-short",
              healthCures ? "boss.health" : "stages." + std::to_string(boundary) + ".threshold",
              "Health phase " + std::to_string(stage + 1) + " can end after " +
                  std::to_string(*found.attacksInStage[stage]) + " of the " +
                  std::to_string(2 * loopOf(exam.tuning, stage).size()) +
                  " attacks that would show its pattern twice.",
              fix);
}

} // namespace

void checkPerfectPlay(Examination& exam, const Work& work) {
    const Survey found = survey(exam.tuning, exam.seed, work);
    for (int attack = 0; attack < std::ssize(found.attacks); ++attack) {
        const Survey::Attack& met = found.attacks[attack];
        if (met.hits > 0)
            reportUnanswerable(exam, attack, met, work);
        if (hidden(met))
            reportHidden(exam, attack, met, work);
    }
    if (drags(found))
        reportDragging(exam, found, work);
    for (int stage = 0; stage < exam.stageCount() && exam.tuning.rules.phases; ++stage)
        if (endsTooSoon(exam.tuning, found, stage))
            reportShortStage(exam, found, stage, work);
}

} // namespace golem::playtest
