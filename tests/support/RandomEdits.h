#pragma once

#include "game/core/Random.h"
#include "game/preset/ListEdits.h"

#include <algorithm>
#include <cmath>

namespace golem::test {

template <typename Items>
auto oneOf(Random& random, const Items& items) {
    return items[random.below(int(items.size()))];
}

inline Value anyValue(Random& random, const Preset& preset, const Slot& slot) {
    const Field& field = *slot.field;
    if (field.target) {
        const Names& names = preset.keys("attacks");
        Names pattern(1 + random.below(4));
        std::ranges::generate(pattern, [&] { return oneOf(random, names); });
        return field.type == FieldType::Pattern ? Value(pattern) : pattern.front();
    }
    if (random.below(5) == 0 || field.type == FieldType::Colour)
        return slot.standard();
    if (field.type == FieldType::Number || field.type == FieldType::Count) {
        const double number = random.between(field.minimum, field.usualMaximum);
        return field.type == FieldType::Count ? std::ceil(number) : number;
    }
    if (field.type == FieldType::Switch)
        return random.below(2) == 0;
    if (field.type == FieldType::Files || field.type == FieldType::Texts)
        return Names(random.below(3), "a/b.csv");
    return oneOf(random,
                 field.type == FieldType::Choice ? field.choices : Names{"// \"no\" comment\\", "Голем"});
}

/// Sets `removed` if it removes an entry, whose comments may then go.
inline Preset editedAtRandom(Random& random, Preset preset, bool& removed) {
    const List list = oneOf(random, preset.lists());
    const int count = preset.count(list.path());
    if (preset.entries(list).empty())
        return withEntryAdded(preset, list.path());
    const Entry entry = oneOf(random, preset.entries(list));
    const bool named = list.collection->keys == Collection::Keys::Named;
    const std::string name = oneOf(random, Names{"slam", "club", "x.y", "a", "a.windup", "\"q\"", "0"});
    const bool nameIsFree = !named || !objectionToName(preset, list.path(), name);
    const int edit = list.collection->keys == Collection::Keys::Fixed ? -1 : random.below(9);
    if (edit == 0 && count < list.collection->most && nameIsFree)
        return withEntryCopied(preset, list.path(), entry.key, name);
    if (edit == 1 && named && nameIsFree)
        return withEntryRenamed(preset, list.path(), entry.key, name);
    if (edit == 2)
        return withEntryMoved(preset, list.path(), entry.key, random.below(count));
    if (edit == 3 && count > list.collection->least) {
        removed = true;
        return withoutEntry(preset, list.path(), entry.key);
    }
    const Slot slot = oneOf(random, preset.allSlots());
    removed = removed || slot.field->type == FieldType::Pattern;
    preset.set(slot.path(), anyValue(random, preset, slot));
    return preset;
}

} // namespace golem::test
