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
    // An attack's name may hold dots, so it stays a star; every other key is safe to split.
    const std::string path =
        slot.field->path.starts_with("attacks.") ? std::string(slot.field->path) : slot.path();
    std::string_view rest = path;
    while (!rest.empty()) {
        const std::string segment(rest.substr(0, rest.find('.')));
        rest.remove_prefix(std::min(rest.size(), segment.size() + 1));
        if (segment.front() >= '0' && segment.front() <= '9')
            place = &(*place)[std::stoul(segment)];
        else
            place = &(*place)[segment == "*" ? slot.key : segment];
    }
    return *place;
}

} // namespace

std::string modeName(RuleSet ruleSet) {
    return ruleSet == RuleSet::Duel ? "duel" : "threefold";
}

Json presetTree(const Preset& preset) {
    Json tree{{"format", presetFormat}, {"version", presetVersion}};
    if (!preset.isDuel())
        tree["mode"] = modeName(preset.ruleSet());
    for (const Slot& slot : preset.allSlots())
        if (const Value* value = preset.find(slot.path()))
            placeOf(tree, slot) = std::visit(ToJson(), *value);
    return tree;
}

std::string presetToJson(const Preset& preset) {
    return presetTree(preset).dump(2) + '\n';
}

} // namespace golem
