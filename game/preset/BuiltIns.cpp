#include "game/preset/BuiltIns.h"

#include "game/preset/BadInput.h"
#include "game/preset/PresetJson.h"

#include <algorithm>

namespace golem {
namespace {

struct BuiltIn {
    std::string_view name;
    std::string_view mode; ///< Empty for the default.
    std::string_view json;
};

constexpr BuiltIn builtIns[] = {
#include "BuiltInPresets.inc"
};

const BuiltIn* builtInNamed(std::string_view name) {
    const BuiltIn* found = std::ranges::find(builtIns, name, &BuiltIn::name);
    return found == std::end(builtIns) ? nullptr : found;
}

} // namespace

Names builtInNames(const Schema& schema) {
    Names names;
    for (const BuiltIn& builtIn : builtIns)
        if (builtIn.mode.empty() ? schema.isDefault() : builtIn.mode == schema.mode())
            names.emplace_back(builtIn.name);
    return names;
}

Names allBuiltInNames() {
    Names names;
    for (const BuiltIn& builtIn : builtIns)
        names.emplace_back(builtIn.name);
    return names;
}

bool isBuiltIn(std::string_view name) {
    return builtInNamed(name) != nullptr;
}

Preset builtInPreset(std::string_view name) {
    const BuiltIn* builtIn = builtInNamed(name);
    if (!builtIn)
        throw BadInput(inQuotes(name) + " is not a built-in preset; try " +
                       listOfAlternatives(allBuiltInNames()));
    return presetFromJson(builtIn->json);
}

} // namespace golem
