#include "game/duel/fields/Composing.h"

#include "game/duel/rules/Tuning.h"
#include "game/preset/ListEdits.h"

#include <algorithm>
#include <cmath>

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

std::optional<Preset> withChoiceAdded(Preset preset, const std::string& attack, int stage) {
    const std::string list = "stages." + std::to_string(stage) + ".choices";
    const int row = preset.count(list);
    if (row == duel::maxChoices)
        return {};
    preset = withEntryAdded(std::move(preset), list);
    preset.set(list + '.' + std::to_string(row) + ".attack", attack);
    return preset;
}

Preset withHitAdded(Preset preset, const std::string& attack) {
    constexpr double pause = 0.5; // Seconds.
    const std::string prefix = "attacks." + attack + '.';
    const int count = preset.count(prefix + "hits");
    if (count == 0)
        return withEntryAdded(std::move(preset), prefix + "hits");
    preset = withEntryCopied(preset, prefix + "hits", std::to_string(count - 1));
    const std::string at = prefix + "hits." + std::to_string(count) + ".at";
    const auto later = [&](const std::string& path) {
        return std::min(std::round((preset.number(path) + pause) * 1e4) / 1e4, 60.0);
    };
    preset.set(at, later(at));
    if (preset.number(at) >= preset.number(prefix + "strike"))
        preset.set(prefix + "strike", later(prefix + "strike"));
    return preset;
}

double shortestStrike(const Preset& preset, const std::string& attack) {
    const std::string prefix = "attacks." + attack + '.';
    Names paths{prefix + "advance.at"};
    for (const std::string& hit : preset.keys(prefix + "hits"))
        paths.push_back(prefix + "hits." + hit + ".at");
    double latest = 0;
    for (const std::string& path : paths)
        if (preset.applies(preset.slotAt(path).value()))
            latest = std::max(latest, preset.number(path));
    return latest;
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
