#include "assets/sounds/Notes.h"
#include "assets/sounds/threefold/Recipes.h"

// A waltz on a music box that has gone out of tune, over a clock and a heartbeat.
namespace golem::sound::recipes {
namespace home {

constexpr float beat = 0.44F; // Seconds.
constexpr int framesPerBeat = sampleRate * 44 / 100;
constexpr int barFrames = 3 * framesPerBeat;
constexpr float bar = 3 * beat;

/// Root, third and fifth, for two bars each. It sets out in D major and cannot stay there.
constexpr std::array<std::array<int, 3>, 8> chords{{{D, FSharp, A},
                                                    {G, B, D + 12},
                                                    {G, BFlat, D + 12},
                                                    {D, FSharp, A},
                                                    {D, F, A},
                                                    {BFlat - 12, D, F},
                                                    {EFlat, G, BFlat},
                                                    {A - 12, CSharp, G}}};
constexpr int loopFrames = int(chords.size()) * 2 * barFrames;

Clip musicBox() {
    Clip clip;
    Hiss wear;
    playTune({.seconds = 1}, beat, 5,
             {{D},        {FSharp},     {A},         {D + 12, 2},   {A},         {B, 2},   {G},    {D, 3},
              {BFlat, 2}, {A},          {G, 2},      {E},           {FSharp, 2}, {E},      {D, 3}, {D},
              {F},        {A},          {D + 12, 2}, {CSharp + 12}, {D + 12, 2}, {BFlat},  {F, 3}, {G},
              {BFlat},    {EFlat + 12}, {D + 12, 2}, {BFlat},       {A, 2},      {GSharp}, {A, 3}},
             [&](Layer tine) {
                 tine.hertz = {tine.hertz.from * (1 + 0.012F * wear.next())};
                 clip.bell(tine);
             });
    Layer hum{.seconds = 2.6F * bar, .gain = 0.2, .attack = 0.8, .decay = 0.6, .brightness = {2.5}};
    for (const auto& [root, third, fifth] : chords) {
        chord(clip, hum, {root - 12, third, fifth});
        hum.at += 2 * bar;
    }
    return clip;
}

Clip clockAndHeart() {
    Clip clip;
    for (int count = 0; count < 6; ++count) {
        const float at = float(count) * beat;
        clip.noise({.at = at,
                    .seconds = 0.035,
                    .hertz = {count % 2 == 0 ? 2500.0F : 1800.0F},
                    .gain = 0.5,
                    .focus = 9});
        if (count % 3 == 0)
            clip.thump({.at = at, .seconds = 0.22, .hertz = {120, 55}, .attack = 0.008})
                .thump(
                    {.at = at + beat / 2, .seconds = 0.3, .hertz = {105, 49}, .gain = 0.7, .attack = 0.008});
    }
    return clip.drive(1.8);
}

Clip harmonium() {
    Clip clip;
    float at = 0;
    for (const auto& [root, third, fifth] : chords)
        for (const int bass : {root, fifth - 12}) {
            chord(clip, {.at = at, .seconds = 0.5, .attack = 0.02, .decay = 1, .brightness = {9, 4}},
                  {bass - 12});
            for (const float beats : {1.0F, 2.06F}) // The third beat limps.
                chord(clip,
                      {.at = at + beats * beat, .seconds = 0.26, .gain = 0.4, .attack = 0.025, .decay = 1.2},
                      {root + 12, third, fifth});
            at += bar;
        }
    return clip;
}

/// Each note sags as it is held.
Clip violins() {
    Clip clip;
    playTune({.seconds = 0.4, .attack = 0.35, .decay = 0.5, .brightness = {3, 5}}, bar, 4,
             {{A},
              {FSharp},
              {G},
              {B},
              {D + 12},
              {BFlat},
              {A, 2},
              {F + 12},
              {E + 12},
              {F + 12},
              {D + 12},
              {EFlat + 12},
              {G + 12},
              {E + 12},
              {CSharp + 12}},
             [&](Layer bow) {
                 bow.hertz.to *= 0.98F;
                 clip.reed(bow).wail(bow);
             });
    return clip;
}

} // namespace home

Music homeMusic() {
    using namespace home;
    return {musicBox().looped(loopFrames, 0.16, 2), clockAndHeart().looped(2 * barFrames, 0.14, 0.7),
            harmonium().looped(loopFrames, 0.16, 1), violins().looped(loopFrames, 0.1, 2.2)};
}

} // namespace golem::sound::recipes
