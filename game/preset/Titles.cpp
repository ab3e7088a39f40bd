#include "game/preset/Titles.h"

#include <cmath>

namespace golem {

std::string groupTitleOf(const Slot& slot) {
    const Collection* collection = slot.field->collection;
    if (!collection || collection->keys != Collection::Keys::Numbered) {
        const std::string title(slot.field->section.empty() ? slot.field->group : slot.field->section);
        return collection ? title + ": " + slot.entry.key : title;
    }
    if (const Collection* owner = collection->parent; owner && owner->keys == Collection::Keys::Named)
        return slot.ownerPath().substr(owner->path.size() + 1) + ": " + std::string(collection->noun) + ' ' +
               std::to_string(slot.entry.index + 1);
    std::string title;
    for (; collection; collection = collection->parent)
        title.insert(0, std::string(collection->parent ? collection->noun : collection->title) + ' ' +
                            std::to_string(slot.entry.indices[collection->depth()] + 1) +
                            (title.empty() ? "" : ": "));
    return title;
}

std::string titleOf(const Preset& preset, const std::string& path) {
    if (const std::optional<Slot> slot = preset.slotAt(path)) {
        const Collection* collection = slot->field->collection;
        const bool named = collection && collection->keys != Collection::Keys::Numbered;
        return std::string(slot->field->label) + " (" + (named ? slot->entry.key : groupTitleOf(*slot)) + ')';
    }
    const std::optional<List> list = preset.listAt(path);
    return list ? std::string(list->collection->title) + 's' : path;
}

std::string valueInWords(const Field& field, const Value& value) {
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? "on" : "off";
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* names = std::get_if<Names>(&value)) {
        std::string list;
        for (const std::string& name : *names)
            list += (list.empty() ? "" : ", ") + name;
        return list;
    }
    const auto* number = std::get_if<double>(&value);
    if (!number)
        return std::string(field.nullMeans);
    if (field.unit == Unit::Share)
        return numberText(std::round(*number * 1e8) / 1e6) + '%';
    return numberText(*number) +
           (unitName(field.unit).empty() ? "" : ' ' + std::string(unitName(field.unit)));
}

} // namespace golem
