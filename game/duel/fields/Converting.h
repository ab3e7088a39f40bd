#pragma once

#include "game/preset/Preset.h"

namespace golem::duel {

struct Conversion {
    Preset preset;
    Names losses; ///< A sentence for each thing that the custom attack does otherwise.
};

/// Rewrites an attack of one of the six kinds as a custom one. The preset must have no problems.
Conversion convertedToCustom(const Preset& preset, const std::string& attack);

} // namespace golem::duel
