#include "game/duel/analysis/Plan.h"
#include "game/duel/checks/CheckContext.h"
#include "game/duel/checks/Survey.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

/// Below this share of its volleys, it is the camera catching up, not the attack, that is at fault.
constexpr double usuallyHidden = 0.25;

using Wanted = std::function<bool(const duel::Tuning&, const Survey&)>;

/// The first of `fixes` under which a new survey satisfies `cured`.
std::optional<Fix> surveyedCure(CheckContext& context, const std::vector<Fix>& fixes, const Wanted& cured) {
    return context.firstCure(fixes, [&](const Preset& fixed, TickBudget& budget) {
        const duel::Tuning tuning = duel::compile(fixed);
        const Survey after = survey(tuning, context.seed, budget);
        return after.complete && cured(tuning, after);
    });
}

void reportUnanswerable(CheckContext& context, int attack, const Survey::Attack& met) {
    constexpr int mostFixesSought = 3; // Each costs several surveys.
    const duel::AttackTuning& values = context.tuning.attacks[attack];
    const duel::DodgeTuning& dodge = context.tuning.hero.dodge;
    const auto field = [&](const char* name) { return attackField(context.tuning, attack, name); };
    std::vector<Fix> fixes;
    if (values.hits.size() > 1 && !values.laidOut)
        fixes.push_back(
            context.setting(field("repeatInterval"), roomySeconds(toSeconds(values.interval()) + 0.75)));
    fixes.push_back(context.setting(field("windup"), roomySeconds(values.windupSeconds + 0.5)));
    if (dodge.invulnerable < toTicks(0.3))
        fixes.push_back(context.setting("hero.dodge.invulnerable", 0.3));
    if (dodge.cooldown > toTicks(0.45))
        fixes.push_back(context.setting("hero.dodge.cooldown", 0.45));
    Fix& rolling = fixes.emplace_back(Fix{"Let a roll avoid " + context.nameOf(attack)});
    for (const std::string& path : context.hitFields(attack, "rollAvoids"))
        if (context.preset.at(path) != Value(true))
            rolling.changes.push_back({path, true});
    fixes.push_back(context.setting(field("lockOn"), roomySeconds(toSeconds(values.lockOn) + 0.3)));
    if (std::ranges::count(context.findings, "no-safe-answer", &Finding::id) >= mostFixesSought)
        fixes.clear();
    const auto fix = surveyedCure(
        context, fixes, [&](auto&, const Survey& after) { return after.attacks[attack].hits == 0; });
    context
        .error("no-safe-answer", pathOf(fix, field("windup")),
               "A player with no delay or error, who sees the true shapes, finds no answer that avoids " +
                   context.nameOf(attack) + ": it hit in " + std::to_string(met.hits) + " of " +
                   std::to_string(met.uses) + " uses, first after " + secondsText(toSeconds(met.firstHit)) +
                   '.',
               fix)
        .subject = attackSubject(attack);
}

bool hidden(const Survey::Attack& met) {
    return met.hiddenVolleys > 0 && met.hiddenVolleys >= usuallyHidden * met.volleys;
}

void reportHidden(CheckContext& context, int attack, const Survey::Attack& met) {
    const auto fix = surveyedCure(context, {context.setting("rules.fairArena", true)},
                                  [&](auto&, const Survey& after) { return !hidden(after.attacks[attack]); });
    context.error("attack-hidden", pathOf(fix, "arena.radius"),
                  context.nameOf(attack) + " is off screen or under the HUD within 4 units of the hero, in " +
                      std::to_string(met.hiddenVolleys) + " of " + std::to_string(met.volleys) + " volleys.",
                  fix);
}

/// To two figures, and 1 at least.
double roundedDown(double health) {
    double step = 1;
    while (health >= 100 * step)
        step *= 10;
    return std::max(1.0, std::floor(health / step) * step);
}

bool drags(const Survey& found) {
    return found.result != Result::Victory || found.length > longestGoodFight;
}

void reportDefeat(CheckContext& context, const Survey& found) {
    const duel::Tuning& tuning = context.tuning;
    std::vector fixes{context.setting("hero.health", std::floor(tuning.hero.health * 1.5)),
                      context.setting("hero.health", std::floor(tuning.hero.health * 2))};
    const auto unanswered = std::ranges::find(context.findings, "no-safe-answer", &Finding::id);
    const Finding cause = unanswered == context.findings.end() ? Finding{.path = "hero.health"} : *unanswered;
    if (cause.fix)
        fixes.insert(fixes.begin(), *cause.fix);
    const auto fix = surveyedCure(context, fixes,
                                  [](auto&, const Survey& after) { return after.result == Result::Victory; });
    context
        .error("cannot-win", pathOf(fix, cause.path),
               "A player with no delay or error is defeated after " +
                   secondsText(std::round(toSeconds(found.length))) + ", with " +
                   percentText(found.damageDealt / (tuning.boss.health * tuning.boss.startHealth)) +
                   " of the boss's health taken.",
               fix)
        .subject = cause.subject;
}

void reportDragging(CheckContext& context, const Survey& found) {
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
        fixes.push_back(context.setting(
            path, std::max(roundedDown(found.damageDealt / seconds * 150 / tuning.boss.startHealth),
                           std::ceil(tuning.boss.health / 2))));
    else if (path == "boss.health")
        path = context.damagePerOpening() > 0                ? "punish.after"
               : tuning.hero.offence == duel::Offence::Combo ? "hero.combo.damage"
                                                             : "hero.counter.damage";
    const std::string outcome =
        found.result == Result::Victory
            ? "it needs " + secondsText(std::round(seconds))
            : "it takes " + percentText(found.damageDealt / (tuning.boss.health * tuning.boss.startHealth)) +
                  " of the boss's health in " + secondsText(std::round(seconds));
    context.warn("fight-drags", path,
                 "A perfect player has not won by 180 s: " + outcome +
                     ". Look at the openings before the boss's health.",
                 surveyedCure(context, fixes, [](auto&, const Survey& after) { return !drags(after); }));
}

bool endsTooSoon(const duel::Tuning& tuning, const Survey& found, int stage) {
    const std::optional<int> shown = found.attacksInStage[stage];
    return shown && *shown < 2 * std::ssize(loopOf(tuning, stage));
}

void reportShortStage(CheckContext& context, const Survey& found, int stage) {
    const auto fix = surveyedCure(context, context.fixesForShortStage(),
                                  [&](const duel::Tuning& tuning, const Survey& after) {
                                      return !endsTooSoon(tuning, after, stage) && !drags(after);
                                  });
    context
        .warn("stage-too-short", context.fieldOfShortStage(stage, fix),
              "Health phase " + std::to_string(stage + 1) + " can end after " +
                  std::to_string(*found.attacksInStage[stage]) + " of the " +
                  std::to_string(2 * loopOf(context.tuning, stage).size()) +
                  " attacks that would show its pattern twice.",
              fix)
        .subject = shortStages;
}

} // namespace

void checkPerfectPlay(CheckContext& context) {
    TickBudget budget(allowance::perfectPlay, context.work.stop);
    const Survey found = survey(context.tuning, context.seed, budget);
    if (!found.complete)
        context.unjudged.emplace_back(found.result == Result::Undecided
                                          ? "whether the fight can be won, and every attack avoided and seen"
                                          : "whether every attack can be avoided and seen");
    for (int attack = 0; attack < std::ssize(found.attacks); ++attack) {
        const Survey::Attack& met = found.attacks[attack];
        if (met.hits > 0)
            reportUnanswerable(context, attack, met);
        if (hidden(met))
            reportHidden(context, attack, met);
    }
    if (found.result == Result::Defeat)
        reportDefeat(context, found);
    else if (found.result != Result::Undecided && drags(found))
        reportDragging(context, found);
    for (int stage = 0; stage < context.stageCount() && context.tuning.rules.phases; ++stage)
        if (endsTooSoon(context.tuning, found, stage))
            reportShortStage(context, found, stage);
}

} // namespace golem::playtest
