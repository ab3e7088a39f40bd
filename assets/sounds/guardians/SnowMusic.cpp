#include "assets/sounds/Notes.h"
#include "assets/sounds/guardians/Recipes.h"

// A quick waltz: glass in the wind, plucked strings, a running celesta, and a violin.
namespace golem::sound::recipes {
namespace snow {

constexpr float beat = 0.36F; // Seconds.
constexpr float bar = 3 * beat;
constexpr int barFrames = sampleRate * 108 / 100;
/// Two bars each, round the circle of fifths.
constexpr std::array<std::array<int, 3>, 8> harmony{{{D, F, A},
                                                     {D, G, BFlat},
                                                     {C, E, G},
                                                     {C, F, A},
                                                     {D, F, BFlat},
                                                     {E, G, BFlat},
                                                     {CSharp, E, A},
                                                     {CSharp, G, A}}};
constexpr std::array<int, 8> basses{D, G, C, F, BFlat - 12, E, A - 12, A - 12};

Clip glass() {
    Clip clip;
    for (float at = 0; const auto& notes : harmony) {
        for (const int note : notes)
            clip.wail({.at = at,
                       .seconds = 3 * bar,
                       .hertz = pitch(note, 4),
                       .gain = 0.3,
                       .attack = bar,
                       .decay = 1});
        clip.bell({.at = at, .seconds = 2, .hertz = pitch(notes[2], 6), .gain = 0.25})
            .noise({.at = at,
                    .seconds = 4 * bar,
                    .hertz = {900, 2400},
                    .gain = 0.5,
                    .attack = 2,
                    .decay = 1.5,
                    .focus = 4});
        at += 2 * bar;
    }
    return clip;
}

Clip pizzicato() {
    Clip clip;
    for (std::size_t index = 0; index < 2 * harmony.size(); ++index) {
        const float at = bar * float(index);
        clip.pluck({.at = at,
                    .seconds = 0.8,
                    .hertz = pitch(basses[index / 2] + (index % 2 ? 7 : 0), 2),
                    .gain = 1.6,
                    .decay = 1.2});
        for (const float beats : {1.0F, 2.0F})
            for (const int note : harmony[index / 2])
                clip.pluck({.at = at + beats * beat, .seconds = 0.3, .hertz = pitch(note, 4), .gain = 0.45});
    }
    return clip.drive(2.2);
}

Clip celesta() {
    Clip clip;
    for (float at = 0; const auto& [low, middle, high] : harmony) {
        playTune({.at = at, .seconds = 0.5}, beat / 2, 5,
                 {{low},
                  {middle},
                  {high},
                  {low + 12},
                  {middle + 12},
                  {high + 12},
                  {middle + 12},
                  {low + 12},
                  {high},
                  {low + 12},
                  {high},
                  {middle}},
                 [&](const Layer& note) { clip.bell(note); });
        at += 2 * bar;
    }
    return clip;
}

Clip violin() {
    Clip clip;
    for (const int octave : {4, 5})
        playTune({.seconds = 0.1, .attack = 0.07, .decay = 0.4, .brightness = {5, 3}}, beat, octave,
                 {{A, 3},           {F},     {G}, {A},    {BFlat, 4}, {A},     {G},
                  {G, 3},           {E},     {F}, {G},    {A, 4},     {G},     {F},
                  {F, 3},           {D},     {E}, {F},    {G, 2},     {BFlat}, {D + 12, 3},
                  {CSharp + 12, 4}, {BFlat}, {A}, {G, 2}, {F},        {E, 3}},
                 [&](const Layer& note) { clip.reed(note); });
    return clip;
}

} // namespace snow

Music snowMusic() {
    using namespace snow;
    return swelling({glass().looped(16 * barFrames, 1, 3), pizzicato().looped(16 * barFrames, 1, 1.4),
                     celesta().looped(16 * barFrames, 1, 2), violin().looped(16 * barFrames, 1, 2.2)});
}

} // namespace golem::sound::recipes
