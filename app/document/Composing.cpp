#include "app/document/Composing.h"

#include "game/sim/duel/Tuning.h"

#include <algorithm>

namespace golem {
namespace {

using Values = std::map<std::string, Value>;

/// Where a kind differs from the fields' standard values, which are a slam's.
Values startingValues(const std::string& kind) {
    // clang-format off
    static const std::map<std::string, Values> byKind{
        {"slam", {{"windup", 1.4}, {"strike", 0.6}, {"recover", 1.2}, {"opening", 2.0}}},
        {"wave", {{"windup", 1.0}, {"strike", 1.6}, {"recover", 0.3}, {"speed", 16.0}, {"rollAvoids", false}}},
        {"beam", {{"windup", 0.8}, {"strike", 0.35}, {"recover", 0.5}, {"width", 1.4}}},
        {"rocks", {{"windup", 0.9}, {"strike", 0.5}, {"recover", 0.5}, {"radius", 1.3}, {"rollAvoids", false}}},
        {"sweep", {{"windup", 1.0}, {"strike", 0.15}, {"recover", 0.7}, {"radius", 5.5}, {"lockOn", 0.3}}},
        {"charge", {{"windup", 1.1}, {"strike", 0.7}, {"recover", 0.9}, {"speed", 16.0}, {"width", 3.6}}},
    };
    // clang-format on
    Values values = byKind.at(kind);
    values.insert({{"kind", kind}, {"damage", 15.0}});
    return values;
}

std::string patternPath(int stage) {
    return "stages." + std::to_string(stage) + ".pattern";
}

std::optional<Preset> withPattern(Preset preset, int stage, const Names& pattern) {
    if (pattern.empty() || pattern.size() > duel::maxPatternLength)
        return {};
    preset.set(patternPath(stage), pattern);
    return preset;
}

} // namespace

const Names& attackKinds() {
    return std::ranges::find(fieldTable(), "attacks.*.kind", &Field::path)->choices;
}

Preset withAttackAdded(Preset preset, const std::string& kind, const std::string& name) {
    const std::string prefix = "attacks." + name + '.';
    preset.addAttack(name);
    for (const auto& [field, value] : startingValues(kind))
        preset.put(prefix + field, value);
    preset.fillInStandards();
    return preset;
}

const Names& patternIn(const Preset& preset, int stage) {
    return std::get<Names>(preset.at(patternPath(stage)));
}

std::optional<Preset> withAttackInserted(Preset preset, const std::string& attack, PatternPlace before) {
    Names pattern = patternIn(preset, before.stage);
    pattern.insert(pattern.begin() + before.slot, attack);
    return withPattern(std::move(preset), before.stage, pattern);
}

std::optional<Preset> withEntryRemoved(Preset preset, PatternPlace entry) {
    Names pattern = patternIn(preset, entry.stage);
    pattern.erase(pattern.begin() + entry.slot);
    return withPattern(std::move(preset), entry.stage, pattern);
}

std::optional<Preset> withEntryMoved(const Preset& preset, PatternPlace entry, PatternPlace before) {
    Names pattern = patternIn(preset, entry.stage);
    const std::string attack = pattern[entry.slot];
    if (entry.stage != before.stage) {
        const std::optional<Preset> longer = withAttackInserted(preset, attack, before);
        return longer ? withEntryRemoved(*longer, entry) : longer;
    }
    pattern.erase(pattern.begin() + entry.slot);
    pattern.insert(pattern.begin() + before.slot - (before.slot > entry.slot ? 1 : 0), attack);
    return withPattern(preset, entry.stage, pattern);
}

Preset withOpeningAfter(Preset preset, const std::string& attack, bool opens) {
    const std::string prefix = "attacks." + attack + '.';
    if (!preset.is(prefix + "kind", "slam"))
        preset.set(prefix + "opens", opens);
    else if (!opens)
        preset.set(prefix + "opening", 0.0);
    if (opens && preset.number(prefix + "opening") == 0)
        preset.set(prefix + "opening", preset.slotAt(prefix + "opening").value().field->standard);
    return preset;
}

} // namespace golem
