#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

struct ToJson {
    Json operator()(Null) const { return nullptr; }
    Json operator()(double number) const { return jsonNumber(number); }
    Json operator()(const auto& value) const { return value; }
};

Json& placeOf(Json& tree, const Preset& preset, const Collection* collection, const Entry& entry,
              std::string_view ownPath) {
    const Names keys = keysTo(preset, collection, entry, ownPath);
    Json* place = &tree;
    std::size_t step = 0;
    // The key after a Numbered list's own is an index.
    std::vector<std::size_t> numbered;
    for (const Collection* around = collection; around; around = around->parent)
        if (around->keys == Collection::Keys::Numbered)
            numbered.push_back(std::size_t(std::ranges::count(around->path, '.')) + 1);
    for (const std::string& key : keys)
        place = std::ranges::count(numbered, step++) > 0 ? &(*place)[std::stoul(key)] : &(*place)[key];
    return *place;
}

} // namespace

Json jsonOf(const Value& value) {
    return std::visit(ToJson(), value);
}

Names keysTo(const Preset& preset, const Collection* collection, const Entry& entry,
             std::string_view ownPath) {
    Names keys;
    if (collection) {
        const Entry owner = collection->parent ? preset.listAt(entry.list()).value().owner : Entry();
        keys = keysTo(preset, collection->parent, owner, collection->ownPath());
        keys.push_back(entry.key);
    }
    std::ranges::move(partsOf(ownPath), std::back_inserter(keys));
    return keys;
}

Json presetTree(const Preset& preset) {
    Json tree{{"format", presetFormat}, {"version", presetVersion}};
    if (!preset.schema().isDefault())
        tree["mode"] = preset.schema().mode();
    for (const Slot& slot : preset.writtenSlots())
        placeOf(tree, preset, slot.field->collection, slot.entry, slot.field->ownPath()) =
            jsonOf(preset.at(slot.path()));
    // An entry whose fields have always been dormant holds no value, but keeps its place.
    for (const List& list : preset.lists())
        for (const Entry& entry : list.collection->least == 0 ? preset.entries(list) : std::vector<Entry>())
            if (Json& place = placeOf(tree, preset, list.collection, entry, {}); place.is_null())
                place = Json::object();
    return tree;
}

std::string presetToJson(const Preset& preset) {
    return presetTree(preset).dump(2) + '\n';
}

} // namespace golem
