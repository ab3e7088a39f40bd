#include "assets/sounds/Notes.h"
#include "assets/sounds/threefold/Recipes.h"

// Synthesisers in the rain, four to the floor.
namespace golem::sound::recipes {
namespace city {

constexpr float beat = 0.54F; // Seconds.
constexpr int framesPerBeat = sampleRate * 54 / 100;
constexpr int beatsPerChord = 8;

/// A root and three notes above it: D minor 9, B flat major 7, F major 7, C with a ninth.
constexpr std::array<std::array<int, 4>, 4> chords{{{D, F + 12, A, E + 12},
                                                    {BFlat - 12, F + 12, A, D + 12},
                                                    {F - 12, E + 12, A, C + 12},
                                                    {C, E + 12, G, D + 12}}};
constexpr int loopFrames = int(chords.size()) * beatsPerChord * framesPerBeat;

Clip neon() {
    Clip clip;
    Layer pad{.seconds = (beatsPerChord + 2) * beat, .attack = 0.9, .decay = 0.5, .brightness = {1.5, 6}};
    for (const auto& [root, first, second, third] : chords) {
        chord(clip, pad, {root, first, second, third});
        clip.noise({.at = pad.at, .seconds = 7, .hertz = {5200}, .gain = 0.1, .attack = 2.7, .decay = 1.2})
            .rubble({.at = pad.at, .seconds = 5, .hertz = {2500, 7000}, .gain = 0.25}, 14);
        pad.at += beatsPerChord * beat;
    }
    return clip;
}

Clip drumMachine() {
    Clip clip;
    for (int count = 0; count < beatsPerChord; ++count) {
        const float at = float(count) * beat;
        clip.thump({.at = at, .seconds = 0.24, .hertz = {190, 55}})
            .noise({.at = at + beat / 2, .seconds = 0.09, .hertz = {8500}, .gain = 0.22, .focus = 1.5});
        if (count % 2 == 1)
            clip.noise({.at = at, .seconds = 0.22, .hertz = {1900, 1300}, .gain = 0.5, .focus = 0.8});
        if (count % 4 == 3)
            clip.noise({.at = at + 0.75F * beat, .seconds = 0.04, .hertz = {9000}, .gain = 0.18});
    }
    return clip.drive(1.4);
}

Clip sequencer() {
    Clip clip;
    float at = 0;
    for (const auto& notes : chords)
        for (int sixteenth = 0; sixteenth < 4 * beatsPerChord; ++sixteenth) {
            constexpr std::array leaps{0, 0, 12, 0, 0, 12, 7, 12};
            const float opening = 5 + 6 * std::sin(pi * float(sixteenth) / (4 * beatsPerChord));
            clip.reed({.at = at,
                       .seconds = 0.16,
                       .hertz = pitch(notes[0] + leaps[sixteenth % 8], 2),
                       .gain = sixteenth % 4 == 0 ? 0.55F : 1, // It ducks under the bass drum.
                       .attack = 0.004,
                       .decay = 1.2,
                       .brightness = {2 * opening, 3}});
            at += beat / 4;
        }
    return clip;
}

Clip lead() {
    Clip clip;
    const auto withRepeat = [&](Layer note) {
        clip.reed(note);
        note.at += 0.75F * beat;
        note.gain = 0.3F;
        note.brightness = {2};
        clip.reed(note);
    };
    playTune({.seconds = 0.1, .attack = 0.02, .decay = 0.8, .brightness = {6, 2.5}}, beat, 5,
             {{D, 1.5}, {F, 1.5},      {A, 3},      {G},      {E},    {F, 1.5},     {D, 1.5}, {A - 12, 5},
              {C, 1.5}, {E, 1.5},      {A, 3},      {G},      {F},    {E, 3},       {G},      {D, 4},
              {A, 1.5}, {C + 12, 1.5}, {D + 12, 3}, {C + 12}, {A},    {BFlat, 1.5}, {A, 1.5}, {F, 5},
              {A, 1.5}, {G, 1.5},      {F},         {E, 2},   {C, 2}, {E, 3},       {C},      {D, 4}},
             withRepeat);
    return clip;
}

} // namespace city

Music cityMusic() {
    using namespace city;
    return {neon().looped(loopFrames, 0.13, 2),
            drumMachine().looped(beatsPerChord * framesPerBeat, 0.14, 0.6),
            sequencer().looped(loopFrames, 0.15, 0.5), lead().looped(2 * loopFrames, 0.11, 2)};
}

} // namespace golem::sound::recipes
