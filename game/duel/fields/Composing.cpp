#include "game/duel/fields/Composing.h"

#include "game/duel/fields/AttackKinds.h"

#include <algorithm>

namespace golem {
namespace {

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

Preset withAttackAdded(Preset preset, const std::string& kind, const std::string& name) {
    const std::string prefix = "attacks." + name + '.';
    preset.addEntry("attacks", name);
    for (const auto& [field, value] : duel::startingValues(kind))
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

std::optional<Preset> withPatternEntryRemoved(Preset preset, PatternPlace entry) {
    Names pattern = patternIn(preset, entry.stage);
    pattern.erase(pattern.begin() + entry.slot);
    return withPattern(std::move(preset), entry.stage, pattern);
}

std::optional<Preset> withPatternEntryMoved(const Preset& preset, PatternPlace entry, PatternPlace before) {
    Names pattern = patternIn(preset, entry.stage);
    const std::string attack = pattern[entry.slot];
    if (entry.stage != before.stage) {
        const std::optional<Preset> longer = withAttackInserted(preset, attack, before);
        return longer ? withPatternEntryRemoved(*longer, entry) : longer;
    }
    pattern.erase(pattern.begin() + entry.slot);
    pattern.insert(pattern.begin() + before.slot - (before.slot > entry.slot ? 1 : 0), attack);
    return withPattern(preset, entry.stage, pattern);
}

Preset withOpeningAfter(Preset preset, const std::string& attack, bool opens) {
    const std::string prefix = "attacks." + attack + '.';
    if (preset.applies(preset.slotAt(prefix + "opens").value()))
        preset.set(prefix + "opens", opens);
    else if (!opens)
        preset.set(prefix + "opening", 0.0);
    if (opens && preset.number(prefix + "opening") == 0)
        preset.set(prefix + "opening", preset.slotAt(prefix + "opening").value().field->standard);
    return preset;
}

} // namespace golem
