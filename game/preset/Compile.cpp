#include "game/preset/Compile.h"

#include "game/preset/BadInput.h"
#include "game/sim/threefold/Tuning.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

using Objection = std::optional<std::string>;

Objection objectionToAttacksNamed(const Preset& preset, const Slot& slot, const Value& value) {
    Names named;
    if (slot.field->type == FieldType::Pattern)
        named = std::get<Names>(value);
    else if (slot.field->type == FieldType::Attack && std::holds_alternative<std::string>(value))
        named = {std::get<std::string>(value)};
    for (const std::string& name : named)
        if (std::ranges::find(preset.attackNames(), name) == preset.attackNames().end())
            return "there is no attack named " + inQuotes(name);
    return {};
}

Objection objectionToThreshold(const Preset& preset, const Slot& slot, const Value& value) {
    if (slot.field->path != "stages.*.threshold" || slot.index < 2)
        return {};
    const Slot before{slot.field, std::to_string(slot.index - 1)};
    const auto* earlier = std::get_if<double>(preset.find(before.path()));
    if (earlier && std::get<double>(value) > *earlier)
        return "must not be higher than the stage before, which begins at " + numberText(*earlier) + " (" +
               numberText(std::round(*earlier * 1e4) / 100) + "%)";
    return {};
}

/// Laid at the door of the table's first weight.
Objection objectionToWeights(const Preset& preset, const Slot& slot) {
    if (slot.field->unit != Unit::Weight || std::prev(slot.field)->unit == Unit::Weight ||
        preset.totalWeightAround(slot.path()) != 0)
        return {};
    return "all the weights of this table are zero, so nothing can be chosen; at least one must be above 0";
}

Objection objectionToSlot(const Preset& preset, const Slot& slot) {
    const Value* value = preset.find(slot.path());
    if (!value)
        return preset.applies(slot) ? "is missing" : Objection();
    if (Objection objection = objectionTo(*slot.field, *value); objection || !preset.applies(slot))
        return objection;
    if (Objection objection = objectionToAttacksNamed(preset, slot, *value))
        return objection;
    if (Objection objection = objectionToWeights(preset, slot))
        return objection;
    return objectionToThreshold(preset, slot, *value);
}

} // namespace

std::vector<Problem> problemsIn(const Preset& preset) {
    std::vector<Problem> problems;
    if (preset.isDuel() && preset.attackNames().empty())
        problems.push_back({"attacks", "must hold at least one attack"});
    if (preset.isDuel() && preset.stageCount() == 0)
        problems.push_back({"stages", "must hold at least one stage"});
    if (!preset.isDuel() && preset.levelCount() == 0)
        problems.push_back({"levels", "must hold at least one level"});
    for (int level = 0; level < preset.levelCount(); ++level)
        if (preset.spawnerCount(level) == 0)
            problems.push_back(
                {"levels." + std::to_string(level) + ".spawners", "must hold at least one spawner"});
    for (const Slot& slot : preset.allSlots())
        if (const Objection objection = objectionToSlot(preset, slot))
            problems.push_back({slot.path(), *objection});
    return problems;
}

void requirePlayable(const Preset& preset) {
    if (const std::vector<Problem> problems = problemsIn(preset); !problems.empty())
        throw BadInput(problems.front().path, problems.front().message);
}

void requireDuel(const Preset& preset, std::string_view what) {
    if (!preset.isDuel())
        throw BadInput(std::string(what) + " only makes sense for a duel, and this preset is for Threefold");
}

threefold::Tuning compileThreefold(const Preset& preset) {
    if (preset.isDuel())
        throw BadInput("this only makes sense for Threefold, and this preset is for a duel");
    requirePlayable(preset);
    threefold::Tuning tuning;
    for (int level = 0; level < preset.levelCount(); ++level)
        tuning.levels.emplace_back().spawners.resize(preset.spawnerCount(level));
    for (const Slot& slot : preset.activeSlots())
        slot.field->threefoldStore(tuning, slot.index, *slot.field, preset.at(slot.path()));
    return tuning;
}

duel::Tuning compile(const Preset& preset) {
    requireDuel(preset, "this");
    requirePlayable(preset);
    duel::Tuning tuning;
    tuning.attackNames = preset.attackNames();
    tuning.attacks.resize(preset.attackNames().size());
    tuning.stages.resize(preset.stageCount());
    for (const Slot& slot : preset.activeSlots())
        slot.field->store(tuning, slot.index, *slot.field, preset.at(slot.path()));
    return tuning;
}

} // namespace golem
