#pragma once

#include "assets/sounds/Signal.h"

namespace golem::sound {

/// Semitones above C. Everything with a pitch is in D, so the chimes and stings agree with the music.
enum Note : std::uint8_t { C = 0, CSharp = 1, D = 2, E = 4, F = 5, FSharp = 6, G = 7, A = 9, BFlat = 10 };

/// `semitones` above the C of that octave; A4 is 440 Hz.
inline Sweep pitch(int semitones, int octave) {
    return {440 * std::exp2(float(semitones - A) / 12 + float(octave - 4))};
}

} // namespace golem::sound
