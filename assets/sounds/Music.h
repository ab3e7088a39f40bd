#pragma once

#include "assets/sounds/Effects.h"

#include <array>
#include <cstdint>
#include <vector>

namespace golem::sound {

/// That of each of a duel's places, and then of Threefold's.
enum class Tune : std::uint8_t { Arena, Furnace, Temple, Snow, Summit, City, Desert, Home };
constexpr int tuneCount = int(Tune::Home) + 1;

/// Mono loops that keep time with one another, calmest first: a bed, drums, a bass figure and a melody.
using Music = std::array<std::vector<std::int16_t>, 4>;

/// The first of the bank of effects that is heard with it.
constexpr Effect firstEffectFor(Tune tune) {
    return tune == Tune::Arena ? Effect::LeftStep : tune < Tune::City ? firstOfGuardians : firstOfThreefold;
}

/// Sets each loop's level so that the third and the fourth each add about 3.5 dB to those before.
Music swelling(Music music);

Music generateMusic(Tune tune);

} // namespace golem::sound
