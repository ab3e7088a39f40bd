#include "game/duel/checks/CheckContext.h"

#include "game/duel/analysis/Plan.h"
#include "game/duel/analysis/PressWindows.h"
#include "game/preset/Titles.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {

Finding& CheckContext::error(std::string id, std::string path, std::string message, std::optional<Fix> fix) {
    Finding& finding = warn(std::move(id), std::move(path), std::move(message), std::move(fix));
    finding.severity = Severity::Error;
    return finding;
}

Finding& CheckContext::warn(std::string id, std::string path, std::string message, std::optional<Fix> fix) {
    return findings.emplace_back(
        Finding{std::move(id), Severity::Warning, std::move(path), std::move(message), std::move(fix)});
}

bool CheckContext::isMuted(const std::string& id) const {
    return std::ranges::count(std::get<Names>(preset.at("muted")), id) > 0;
}

void CheckContext::progress(double done) const {
    if (work.progress)
        work.progress(done);
}

void CheckContext::judge(const std::string& what, const std::function<void()>& part) {
    try {
        part();
    } catch (const OutOfTicks&) {
        unjudged.push_back(what);
    }
}

bool CheckContext::isUsed(int attack, int stage) const {
    return std::ranges::count(attacksIn(tuning, stage), attack) > 0;
}

std::vector<int> CheckContext::usedAttacks() const {
    std::vector<int> used;
    for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack)
        for (int stage = 0; stage < stageCount(); ++stage)
            if (isUsed(attack, stage)) {
                used.push_back(attack);
                break;
            }
    return used;
}

double CheckContext::waitingDistance(int attack) {
    if (!distances.contains(attack)) {
        const double distance = golem::waitingDistance(tuning, attack, &distanceBudget);
        distances[attack] = distance;
    }
    return distances[attack];
}

double CheckContext::lowestShare(int stage) const {
    const double blow =
        tuning.hero.offence == duel::Offence::Combo ? tuning.hero.comboDamage : tuning.hero.counterDamage;
    const double start = std::max(tuning.boss.startHealth, tuning.stages[stage].threshold);
    if (blow <= 0)
        return start;
    const double first = tuning.boss.startHealth > endOfStage(stage) ? tuning.boss.startHealth : start;
    const double step = blow / tuning.boss.health;
    return first - std::max(0.0, std::ceil((first - endOfStage(stage)) / step - 1e-9) - 1) * step;
}

CheckContext::Fastest CheckContext::inStage(int attack, int stage) const {
    const duel::AttackTuning values = attackIn(tuning, attack, stage);
    const Tick windup = windupTicks(tuning, attack, stage, lowestShare(stage));
    const bool late = values.laidOut && !values.hits.empty();
    return {stage, lowestShare(stage), windup,
            windup + (late ? std::ranges::min(values.hits, {}, &duel::Hit::at).at : 0)};
}

double CheckContext::endOfStage(int stage) const {
    return stage + 1 < stageCount() ? tuning.stages[stage + 1].threshold : 0;
}

double CheckContext::damagePerOpening() const {
    const duel::HeroTuning& hero = tuning.hero;
    return hero.offence == duel::Offence::Combo ? hero.comboHits * hero.comboDamage : hero.counterDamage;
}

Fix CheckContext::setting(const std::string& path, const Value& value) const {
    const std::optional<Slot> slot = preset.slotAt(path);
    return {"Set " + titleOf(preset, path) + " to " + (slot ? valueInWords(*slot->field, value) : ""),
            {{path, value}}};
}

std::vector<Fix> CheckContext::fixesForShortStage() const {
    Fix evenly{"Space the health phases evenly"};
    for (int later = 1; later < stageCount(); ++later)
        evenly.changes.push_back({"stages." + std::to_string(later) + ".threshold",
                                  std::floor(100.0 * (stageCount() - later) / stageCount()) / 100});
    std::vector fixes{evenly};
    for (const double factor : {1.5, 2.0})
        fixes.push_back(setting("boss.health", std::floor(tuning.boss.health * factor)));
    return fixes;
}

std::string CheckContext::fieldOfShortStage(int stage, const std::optional<Fix>& fix) const {
    const int boundary = std::min(stage + 1, stageCount() - 1);
    const bool healthCures = boundary == 0 || pathOf(fix, "") == "boss.health";
    return healthCures ? "boss.health" : "stages." + std::to_string(boundary) + ".threshold";
}

Names CheckContext::hitFields(int attack, const std::string& name) const {
    if (!tuning.attacks[attack].laidOut)
        return {attackField(tuning, attack, name)};
    Names paths;
    for (int hit = 0; hit < tuning.attacks[attack].hits.size(); ++hit)
        paths.push_back(attackField(tuning, attack, "hits." + std::to_string(hit) + '.' + name));
    return paths;
}

bool CheckContext::isModest(const Fix& fix) const {
    return std::ranges::all_of(fix.changes, [&](const Change& change) {
        const std::optional<Slot> slot = preset.slotAt(change.path);
        if (!slot || !preset.applies(*slot))
            return false;
        const auto* from = std::get_if<double>(preset.find(change.path));
        const auto* to = std::get_if<double>(&change.value);
        if (!from || !to)
            return true;
        const Unit unit = slot->field->unit;
        const double leeway = unit == Unit::Seconds ? 1.5 : unit == Unit::Share ? 0.5 : 0;
        return std::abs(*to - *from) <= leeway + 1e-9 || (*to <= 2 * *from && *from <= 2 * *to);
    });
}

std::optional<Fix> CheckContext::firstCure(const std::vector<Fix>& fixes, const Cure& cured) {
    // Copying, checking and compiling a preset takes about as long as this many ticks for each attack.
    constexpr std::int64_t ticksToCompile = 20'000;
    try {
        for (const Fix& fix : fixes) {
            if (fix.changes.empty() || !isModest(fix))
                continue;
            fixBudget.spend(ticksToCompile * std::ssize(tuning.attacks));
            const Preset fixed = withChanges(preset, fix.changes);
            if (fixed != preset && problemsIn(fixed).empty() && cured(fixed, fixBudget))
                return fix;
        }
    } catch (const OutOfTicks&) {
        return {};
    }
    return {};
}

std::string attackSubject(int attack) {
    return "attack " + std::to_string(attack);
}

std::string pathOf(const std::optional<Fix>& fix, const std::string& otherwise) {
    return fix ? fix->changes.front().path : otherwise;
}

double roomySeconds(double seconds) {
    return std::ceil(seconds * 20 - 1e-9) / 20;
}

} // namespace golem::playtest
