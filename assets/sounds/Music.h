#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace golem::sound {

/// Mono loops that keep time with one another, calmest first: strings, drums, a bass figure, horns.
using Music = std::array<std::vector<std::int16_t>, 4>;

Music generateMusic();

} // namespace golem::sound
