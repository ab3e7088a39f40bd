#include "game/duel/analysis/Plan.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/checks/Survey.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

/// Below this share of its volleys, it is the camera catching up, not the attack, that is at fault.
constexpr double usuallyHidden = 0.25;

using Verdict = std::function<bool(const duel::Tuning&, const Survey&)>;

/// The first of `fixes` under which a new survey satisfies `cured`.
std::optional<Fix> surveyedCure(const CheckContext& context, const std::vector<Fix>& fixes, const Work& work,
                                const Verdict& cured) {
    return context.firstCure(fixes, [&](const Preset& fixed) {
        const duel::Tuning tuning = duel::compile(fixed);
        return cured(tuning, survey(tuning, context.seed, work));
    });
}

void reportUnanswerable(CheckContext& context, int attack, const Survey::Attack& met, const Work& work) {
    constexpr int mostFixesSought = 3; // Each costs several surveys.
    const duel::AttackTuning& values = context.tuning.attacks[attack];
    const duel::DodgeTuning& dodge = context.tuning.hero.dodge;
    const auto field = [&](const char* name) { return attackField(context.tuning, attack, name); };
    std::vector<Fix> fixes;
    if (values.hits.size() > 1 && !values.laidOut)
        fixes.push_back(CheckContext::setting(field("repeatInterval"),
                                              roomySeconds(toSeconds(values.interval()) + 0.75)));
    fixes.push_back(CheckContext::setting(field("windup"), roomySeconds(values.windupSeconds + 0.5)));
    if (dodge.invulnerable < toTicks(0.3))
        fixes.push_back(CheckContext::setting("hero.dodge.invulnerable", 0.3));
    if (dodge.cooldown > toTicks(0.45))
        fixes.push_back(CheckContext::setting("hero.dodge.cooldown", 0.45));
    fixes.push_back(CheckContext::setting(field("rollAvoids"), true));
    if (std::ranges::count(context.findings, "no-safe-answer", &Finding::id) >= mostFixesSought)
        fixes.clear();
    const auto fix = surveyedCure(
        context, fixes, work, [&](auto&, const Survey& after) { return after.attacks[attack].hits == 0; });
    context.error("no-safe-answer", pathOf(fix, field("windup")),
                  "A player with no delay or error, who sees the true shapes, finds no answer that avoids " +
                      context.nameOf(attack) + ": it hit in " + std::to_string(met.hits) + " of " +
                      std::to_string(met.uses) + " uses, first after " +
                      secondsText(toSeconds(met.firstHit)) + '.',
                  fix);
}

bool hidden(const Survey::Attack& met) {
    return met.hiddenVolleys > 0 && met.hiddenVolleys >= usuallyHidden * met.volleys;
}

void reportHidden(CheckContext& context, int attack, const Survey::Attack& met, const Work& work) {
    const auto fix = surveyedCure(context, {CheckContext::setting("rules.fairArena", true)}, work,
                                  [&](auto&, const Survey& after) { return !hidden(after.attacks[attack]); });
    context.error("attack-hidden", pathOf(fix, "arena.radius"),
                  context.nameOf(attack) + " is off screen or under the HUD within 4 units of the hero, in " +
                      std::to_string(met.hiddenVolleys) + " of " + std::to_string(met.volleys) + " volleys.",
                  fix);
}

bool drags(const Survey& found) {
    return found.result != Result::Victory || found.length > longestGoodFight;
}

void reportDragging(CheckContext& context, const Survey& found, const Work& work) {
    const duel::Tuning& tuning = context.tuning;
    std::vector<Fix> fixes;
    std::string path = "boss.health";
    for (const Finding& finding : context.findings)
        if (finding.id == "opening-too-short" || finding.id == "no-safe-answer") {
            path = finding.path;
            if (finding.fix)
                fixes.push_back(*finding.fix);
            break;
        }
    const double seconds = toSeconds(found.length);
    if (path == "boss.health" && found.damageDealt > 0)
        fixes.push_back(CheckContext::setting(
            path, std::max(1.0, std::floor(found.damageDealt / seconds * 150 / tuning.boss.startHealth))));
    else if (path == "boss.health")
        path = context.damagePerOpening() > 0                ? "punish.after"
               : tuning.hero.offence == duel::Offence::Combo ? "hero.combo.damage"
                                                             : "hero.counter.damage";
    const std::string outcome =
        found.result == Result::Victory
            ? "it needs " + secondsText(std::round(seconds))
            : "it takes " + percentText(found.damageDealt / (tuning.boss.health * tuning.boss.startHealth)) +
                  " of the boss's health in " + secondsText(std::round(seconds));
    context.warn(
        "fight-drags", path,
        "A perfect player has not won by 180 s: " + outcome +
            ". Look at the openings before the boss's health.",
        surveyedCure(context, fixes, work, [](auto&, const Survey& after) { return !drags(after); }));
}

bool endsTooSoon(const duel::Tuning& tuning, const Survey& found, int stage) {
    const std::optional<int> shown = found.attacksInStage[stage];
    return shown && *shown < 2 * std::ssize(loopOf(tuning, stage));
}

void reportShortStage(CheckContext& context, const Survey& found, int stage, const Work& work) {
    Fix evenly{"Space the health phases evenly"};
    for (int later = 1; later < context.stageCount(); ++later)
        evenly.changes.push_back(
            {"stages." + std::to_string(later) + ".threshold",
             std::floor(100.0 * (context.stageCount() - later) / context.stageCount()) / 100});
    std::vector fixes{evenly};
    for (const double factor : {1.5, 2.0, 3.0, 5.0, 10.0})
        fixes.push_back(CheckContext::setting("boss.health", std::ceil(context.tuning.boss.health * factor)));
    const auto fix = surveyedCure(context, fixes, work, [&](const duel::Tuning& tuning, const Survey& after) {
        return !endsTooSoon(tuning, after, stage) && !drags(after);
    });
    const int boundary = std::min(stage + 1, context.stageCount() - 1);
    const bool healthCures = boundary == 0 || (fix && fix != evenly);
    context.warn("stage-too-short",
                 healthCures ? "boss.health" : "stages." + std::to_string(boundary) + ".threshold",
                 "Health phase " + std::to_string(stage + 1) + " can end after " +
                     std::to_string(*found.attacksInStage[stage]) + " of the " +
                     std::to_string(2 * loopOf(context.tuning, stage).size()) +
                     " attacks that would show its pattern twice.",
                 fix);
}

} // namespace

void checkPerfectPlay(CheckContext& context, const Work& work) {
    const Survey found = survey(context.tuning, context.seed, work);
    for (int attack = 0; attack < std::ssize(found.attacks); ++attack) {
        const Survey::Attack& met = found.attacks[attack];
        if (met.hits > 0)
            reportUnanswerable(context, attack, met, work);
        if (hidden(met))
            reportHidden(context, attack, met, work);
    }
    if (drags(found))
        reportDragging(context, found, work);
    for (int stage = 0; stage < context.stageCount() && context.tuning.rules.phases; ++stage)
        if (endsTooSoon(context.tuning, found, stage))
            reportShortStage(context, found, stage, work);
}

} // namespace golem::playtest
