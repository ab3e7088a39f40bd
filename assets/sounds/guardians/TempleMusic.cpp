#include "assets/sounds/Notes.h"
#include "assets/sounds/guardians/Recipes.h"

// A hymn in a bright mode: voices, a frame drum and finger cymbals, a harp, and a reed above them.
namespace golem::sound::recipes {
namespace temple {

constexpr float beat = 0.25F; // Seconds.
constexpr float bar = 12 * beat;
constexpr int barFrames = 3 * sampleRate;
/// D, C over it, G and A minor.
constexpr std::array<std::array<int, 3>, 4> harmony{
    {{D, FSharp, A}, {C, E, G}, {G - 12, B - 12, D}, {A - 12, C, E}}};

Clip voices() {
    Clip clip;
    for (float at = 0; const auto& notes : harmony) {
        for (const int note : notes)
            clip.wail({.at = at,
                       .seconds = 2.5F * bar,
                       .hertz = pitch(note, 4),
                       .gain = 0.4,
                       .attack = 1.8,
                       .decay = 0.7});
        chord(
            clip,
            {.at = at, .seconds = 2.5F * bar, .gain = 0.7, .attack = 1.5, .decay = 0.6, .brightness = {2, 5}},
            {notes[0] - 12});
        at += 2 * bar;
    }
    return clip;
}

Clip frameDrum() {
    Clip clip;
    for (const float beats : {0.0F, 3.0F, 6.0F, 8.0F, 10.0F})
        clip.thump({.at = beats * beat, .seconds = 0.35, .hertz = {190, 98}, .gain = beats == 0 ? 1 : 0.7F});
    for (const float beats : {2.0F, 5.0F, 7.0F, 9.0F, 11.0F, 11.5F})
        clip.noise({.at = beats * beat, .seconds = 0.12, .hertz = {5500, 7500}, .gain = 0.8, .attack = 0.02});
    return clip.drive(1.8).bell({.at = 6 * beat, .seconds = 1.4, .hertz = pitch(A, 7), .gain = 0.16});
}

Clip harp() {
    Clip clip;
    for (float at = 0; const auto& [root, third, fifth] : harmony)
        for (const int top : {third + 12, fifth + 12}) {
            playTune({.at = at, .seconds = 0.9, .decay = 1.2}, beat, 4,
                     {{root - 12},
                      {fifth - 12},
                      {root},
                      {third},
                      {fifth},
                      {root + 12},
                      {top},
                      {root + 12},
                      {fifth},
                      {root + 12},
                      {fifth},
                      {third}},
                     [&](const Layer& note) { clip.pluck(note); });
            at += bar;
        }
    return clip.drive(1.8);
}

Clip shawm() {
    Clip clip;
    playTune({.seconds = 0.08, .attack = 0.04, .decay = 0.35, .brightness = {6, 4}}, 3 * beat, 5,
             {{D, 2}, {A}, {FSharp, 0.67}, {G, 0.33}, {A, 3},    {B},       {C + 12, 2}, {B}, {G},
              {E, 3}, {G}, {B, 2},         {D + 12},  {B, 0.67}, {A, 0.33}, {G, 4},      {A}, {C + 12},
              {B},    {G}, {E, 2},         {D, 2}},
             [&](const Layer& note) { clip.reed(note); });
    for (float at = 0; const auto& notes : harmony) {
        chord(clip, {.at = at, .seconds = 2 * bar, .gain = 0.5, .attack = 0.3, .decay = 0.4},
              {notes[0], notes[2]});
        at += 2 * bar;
    }
    return clip;
}

} // namespace temple

Music templeMusic() {
    using namespace temple;
    return swelling({voices().looped(8 * barFrames, 1, 3), frameDrum().looped(barFrames, 1, 1.2),
                     harp().looped(8 * barFrames, 1, 2), shawm().looped(8 * barFrames, 1, 2.5)});
}

} // namespace golem::sound::recipes
