#pragma once

#include "game/preset/Preset.h"

namespace golem {

/// The whole preset, and under "derived" its timings in seconds, ticks and frames. It reads back as the same
/// preset. Save it with `writeTextFile`. Throws BadInput if the preset does not compile.
std::string exportJson(const Preset& preset);

} // namespace golem
