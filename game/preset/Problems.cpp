#include "game/preset/Problems.h"

#include "game/preset/BadInput.h"

#include <algorithm>

namespace golem {
namespace {

Objection objectionToNames(const Preset& preset, const Field& field, const Value& value) {
    if (!field.target)
        return {};
    Names named;
    if (const auto* names = std::get_if<Names>(&value))
        named = *names;
    else if (const auto* name = std::get_if<std::string>(&value))
        named = {*name};
    const Names& known = preset.keys(std::string(field.target->path));
    for (const std::string& name : named)
        if (std::ranges::find(known, name) == known.end())
            return "there is no " + std::string(field.target->noun) + " named " + inQuotes(name);
    return {};
}

/// A table whose weights are all zero is reported once, on its first weight.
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
    if (Objection objection = objectionToNames(preset, *slot.field, *value))
        return objection;
    if (Objection objection = objectionToWeights(preset, slot))
        return objection;
    return slot.field->check ? slot.field->check(preset, slot, *value) : Objection();
}

} // namespace

std::vector<Problem> problemsIn(const Preset& preset) {
    std::vector<Problem> problems;
    for (const List& list : preset.lists())
        if (list.collection->keys != Collection::Keys::Fixed &&
            preset.count(list.path()) < list.collection->least)
            problems.push_back({list.path(), "must hold at least one " + std::string(list.collection->noun)});
    for (const Slot& slot : preset.allSlots())
        if (const Objection objection = objectionToSlot(preset, slot))
            problems.push_back({slot.path(), *objection});
    return problems;
}

void requirePlayable(const Preset& preset) {
    if (const std::vector<Problem> problems = problemsIn(preset); !problems.empty())
        throw BadInput(problems.front().path, problems.front().message);
}

void requireSchema(const Preset& preset, const Schema& schema, std::string_view what) {
    if (!preset.follows(schema))
        throw BadInput(std::string(what) + " only makes sense for " + schema.title() +
                       ", and this preset is for " + preset.schema().title());
}

} // namespace golem
