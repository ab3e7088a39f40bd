#include "game/preset/PresetJson.h"

#include <nlohmann/json.hpp>

namespace golem {
namespace {

struct ToJson {
    Json operator()(Null) const { return nullptr; }
    Json operator()(double number) const { return jsonNumber(number); }
    Json operator()(const auto& value) const { return value; }
};

Json& placeOf(Json& tree, const Slot& slot) {
    Json* place = &tree;
    std::string_view rest = slot.field->path;
    while (!rest.empty()) {
        const std::string segment(rest.substr(0, rest.find('.')));
        rest.remove_prefix(std::min(rest.size(), segment.size() + 1));
        if (segment != "*")
            place = &(*place)[segment];
        else if (slot.field->path.starts_with("stages."))
            place = &(*place)[slot.index];
        else
            place = &(*place)[slot.key];
    }
    return *place;
}

} // namespace

Json presetTree(const Preset& preset) {
    Json tree{{"format", presetFormat}, {"version", presetVersion}};
    for (const Slot& slot : preset.allSlots())
        if (const Value* value = preset.find(slot.path()))
            placeOf(tree, slot) = std::visit(ToJson(), *value);
    return tree;
}

std::string presetToJson(const Preset& preset) {
    return presetTree(preset).dump(2) + '\n';
}

} // namespace golem
