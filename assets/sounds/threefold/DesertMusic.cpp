#include "assets/sounds/Notes.h"
#include "assets/sounds/threefold/Recipes.h"

// A drone in the wind, hand drums, a lute and a flute: seven beats to the bar, with a flat second.
namespace golem::sound::recipes {
namespace desert {

constexpr float beat = 0.3F; // Seconds.
constexpr int framesPerBeat = sampleRate * 3 / 10;
constexpr int barFrames = 7 * framesPerBeat;
constexpr float bar = 7 * beat;

Clip drone() {
    Clip clip;
    float at = 0;
    for (const int soul : {A, BFlat, G, FSharp}) {
        chord(clip, {.at = at, .seconds = 3 * bar, .attack = bar, .decay = 0.8, .brightness = {3, 7}},
              {D - 12, A - 12, D});
        const Sweep gust = soul % 2 == 0 ? Sweep{1300, 420} : Sweep{380, 1500};
        clip.noise({.at = at,
                    .seconds = 3 * bar,
                    .hertz = gust,
                    .gain = 0.4,
                    .attack = 3,
                    .decay = 1.5,
                    .focus = 5})
            .wail({.at = at + 1,
                   .seconds = 2 * bar,
                   .hertz = pitch(soul, 4),
                   .gain = 0.2,
                   .attack = 2,
                   .decay = 1.5});
        at += 2 * bar;
    }
    return clip;
}

Clip handDrums() {
    Clip clip;
    for (const float beats : {0.0F, 3.0F, 7.0F, 10.0F, 11.0F})
        clip.thump({.at = beats * beat, .seconds = 0.4, .hertz = {150, 73}, .gain = beats == 0 ? 1 : 0.7F});
    for (const float beats : {2.0F, 5.0F, 6.0F, 9.0F, 12.0F, 12.5F, 13.0F, 13.5F})
        clip.thump({.at = beats * beat, .seconds = 0.09, .hertz = {720, 440}, .gain = 0.35})
            .noise({.at = beats * beat, .seconds = 0.05, .hertz = {3000, 2000}, .gain = 0.25, .focus = 2});
    return clip.drive(1.3).bell({.at = 5 * beat, .seconds = 1.2, .hertz = pitch(D, 7), .gain = 0.06});
}

Clip lute() {
    Clip clip;
    Layer string{.seconds = 0.5, .decay = 1.2};
    const auto phrase = [&](std::initializer_list<Step> steps) {
        for (const int octave : {2, 3})
            playTune(string, beat, octave, steps, [&](const Layer& note) { clip.pluck(note); });
        string.at += 2 * bar;
    };
    for (const int turn : {BFlat, G}) {
        phrase({{D, 2}, {A}, {D + 12}, {A}, {turn}, {A}, {D, 2}, {EFlat}, {FSharp}, {G}, {FSharp}, {EFlat}});
        phrase({{D, 2},
                {A},
                {C + 12},
                {BFlat},
                {A},
                {G},
                {turn, 2},
                {A},
                {G, 0.5},
                {FSharp, 0.5},
                {EFlat},
                {C, 2}});
    }
    return clip;
}

Clip flute() {
    Clip clip;
    playTune({.seconds = 0.12, .attack = 0.08, .decay = 0.6}, beat, 5,
             {{D, 3},      {FSharp, 2}, {A, 9},     {BFlat},     {A},         {G},         {FSharp, 2},
              {G, 2},      {EFlat, 7},  {D, 3},     {EFlat, 2},  {FSharp, 2}, {G, 5},      {A, 2},
              {FSharp, 3}, {EFlat, 2},  {D, 9},     {A, 3},      {C + 12, 2}, {D + 12, 9}, {EFlat + 12},
              {D + 12},    {C + 12},    {BFlat, 2}, {C + 12, 2}, {A, 7},      {G, 3},      {BFlat, 2},
              {A, 2},      {FSharp, 5}, {G, 2},     {EFlat, 3},  {C, 2},      {D, 9}},
             [&](const Layer& note) { clip.wail(note); });
    return clip;
}

} // namespace desert

Music desertMusic() {
    using namespace desert;
    return {drone().looped(8 * barFrames, 0.13, 3), handDrums().looped(2 * barFrames, 0.15, 1.2),
            lute().looped(8 * barFrames, 0.17, 1.4), flute().looped(16 * barFrames, 0.09, 2.5)};
}

} // namespace golem::sound::recipes
