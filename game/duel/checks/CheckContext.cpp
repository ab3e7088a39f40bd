#include "game/duel/checks/CheckContext.h"

#include "game/duel/analysis/Plan.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

std::string valueText(const Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return numberText(*number);
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? "true" : "false";
    return inQuotes(std::get<std::string>(value));
}

} // namespace

void CheckContext::error(std::string id, std::string path, std::string message, std::optional<Fix> fix) {
    findings.push_back({std::move(id), Severity::Error, std::move(path), std::move(message), std::move(fix)});
}

void CheckContext::warn(std::string id, std::string path, std::string message, std::optional<Fix> fix) {
    findings.push_back(
        {std::move(id), Severity::Warning, std::move(path), std::move(message), std::move(fix)});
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

double CheckContext::endOfStage(int stage) const {
    return stage + 1 < stageCount() ? tuning.stages[stage + 1].threshold : 0;
}

double CheckContext::damagePerOpening() const {
    const duel::HeroTuning& hero = tuning.hero;
    return hero.offence == duel::Offence::Combo ? hero.comboHits * hero.comboDamage : hero.counterDamage;
}

Fix CheckContext::setting(const std::string& path, const Value& value) {
    return {"Set " + path + " to " + valueText(value), {{path, value}}};
}

std::optional<Fix> CheckContext::firstCure(const std::vector<Fix>& fixes,
                                           const std::function<bool(const Preset&)>& cured) const {
    const auto inEffect = [&](const Change& change) {
        const std::optional<Slot> slot = preset.slotAt(change.path);
        return slot && preset.applies(*slot);
    };
    for (const Fix& fix : fixes) {
        if (!std::ranges::all_of(fix.changes, inEffect))
            continue;
        const Preset fixed = withChanges(preset, fix.changes);
        if (fixed != preset && problemsIn(fixed).empty() && cured(fixed))
            return fix;
    }
    return {};
}

std::string pathOf(const std::optional<Fix>& fix, const std::string& otherwise) {
    return fix ? fix->changes.front().path : otherwise;
}

double roomySeconds(double seconds) {
    return std::ceil(seconds * 20 - 1e-9) / 20;
}

} // namespace golem::playtest
