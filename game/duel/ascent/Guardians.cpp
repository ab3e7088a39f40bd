#include "game/duel/ascent/Guardians.h"

#include "game/preset/BuiltIns.h"

#include <algorithm>
#include <cctype>

namespace golem::ascent {

int placeOf(std::string_view builtIn) {
    const auto* found = std::ranges::find(guardians, builtIn, &Guardian::name);
    return found == guardians.end() ? -1 : int(found - guardians.begin());
}

std::string builtInPlayedBy(const Preset& preset) {
    std::string name = preset.name();
    std::ranges::transform(name, name.begin(),
                           [](unsigned char letter) { return char(std::tolower(letter)); });
    return isBuiltIn(name) && builtInPreset(name).sameButForLooks(preset) ? name : std::string();
}

std::size_t rankFor(int hitsTaken) {
    return std::size_t(std::ranges::lower_bound(ranks, hitsTaken, {}, &Rank::mostHits) - ranks.begin());
}

} // namespace golem::ascent
