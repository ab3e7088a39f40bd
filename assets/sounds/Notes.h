#pragma once

#include "assets/sounds/Clip.h"

namespace golem::sound {

/// Semitones above C. Everything with a pitch is in D, so the chimes and stings agree with the music.
enum Note : std::uint8_t { C, CSharp, D, EFlat, E, F, FSharp, G, GSharp, A, BFlat, B };

/// `semitones` above the C of that octave; A4 is 440 Hz.
inline Sweep pitch(int semitones, int octave) {
    return {440 * std::exp2(float(semitones - A) / 12 + float(octave - 4))};
}

/// One note of a tune.
struct Step {
    int note;
    float beats = 1;
};

/// Calls `sound` with a copy of `layer` for each step in turn, from `layer.at`. Each lasts its beats, and
/// rings on for `layer.seconds`.
template <typename Sound>
void playTune(Layer layer, float beatSeconds, int octave, std::initializer_list<Step> steps, Sound sound) {
    const float ring = layer.seconds;
    for (const auto [note, beats] : steps) {
        layer.seconds = beats * beatSeconds + ring;
        layer.hertz = pitch(note, octave);
        sound(layer);
        layer.at += beats * beatSeconds;
    }
}

/// Reeds on `notes`, in semitones above the C of octave 3.
inline void chord(Clip& clip, Layer reed, std::initializer_list<int> notes) {
    for (const int note : notes) {
        reed.hertz = pitch(note, 3);
        clip.reed(reed);
    }
}

} // namespace golem::sound
