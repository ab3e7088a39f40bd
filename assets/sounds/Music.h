#pragma once

#include "assets/sounds/Effects.h"

#include <array>
#include <cstdint>
#include <vector>

namespace golem::sound {

/// The duels' music, and that of each of Threefold's places.
enum class Tune : std::uint8_t { Arena, City, Desert, Home };
constexpr int tuneCount = int(Tune::Home) + 1;

/// Mono loops that keep time with one another, calmest first: a bed, drums, a bass figure and a melody.
using Music = std::array<std::vector<std::int16_t>, 4>;

/// The first of the bank of effects that is heard with it.
constexpr Effect firstEffectFor(Tune tune) {
    return tune == Tune::Arena ? Effect::LeftStep : firstOfThreefold;
}

Music generateMusic(Tune tune);

} // namespace golem::sound
