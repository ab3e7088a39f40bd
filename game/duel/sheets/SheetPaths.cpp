#include "game/duel/sheets/SheetPaths.h"
#include <algorithm>

namespace golem::sheet {

std::string pathOfHitField(const Preset& preset, const std::string& attack, const Target& target) {
    const std::string prefix = "attacks." + attack + '.';
    const std::string name(target.field->ownPath());
    if (target.index == 0 && !preset.is(prefix + "kind", "custom"))
        return prefix + (name == "active" ? "strike" : name);
    return prefix + "hits." + std::to_string(target.index) + '.' + name;
}

std::string pathOfReach(const Preset& preset, const std::string& attack) {
    return pathOfHitField(preset, attack,
                          Target::of(preset.is("attacks." + attack + ".hits.0.shape", "box") &&
                                             preset.is("attacks." + attack + ".kind", "custom")
                                         ? "length"
                                         : "radius"));
}

std::optional<std::string> mainChoiceOf(const Preset& preset, const std::string& stage,
                                        const std::string& attack) {
    std::optional<std::string> first;
    for (const std::string& key : preset.keys(stage + ".choices")) {
        const std::string row = stage + ".choices." + key + '.';
        if (!preset.is(row + "attack", attack))
            continue;
        if (preset.is(row + "when", "always"))
            return row;
        first = first.value_or(row);
    }
    return first;
}

Names followUpsOf(const Preset& preset, const std::string& attack) {
    const std::string list = "attacks." + attack + ".followUps";
    Names names;
    for (const std::string& key : preset.keys(list))
        if (const auto* name = std::get_if<std::string>(preset.find(list + '.' + key + ".attack")))
            names.push_back(*name);
    return names;
}

Names reachedFrom(const Preset& preset, Names attacks) {
    for (std::size_t next = 0; next < attacks.size(); ++next)
        for (const std::string& followUp : followUpsOf(preset, attacks[next]))
            if (std::ranges::count(attacks, followUp) == 0)
                attacks.push_back(followUp);
    return attacks;
}

} // namespace golem::sheet
