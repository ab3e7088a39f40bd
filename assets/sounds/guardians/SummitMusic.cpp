#include "assets/sounds/Notes.h"
#include "assets/sounds/guardians/Recipes.h"

// A climb in a gale: an organ, war drums, galloping strings, and a fanfare that rises by a step with each
// chord.
namespace golem::sound::recipes {
namespace summit {

constexpr float beat = 0.44F; // Seconds.
constexpr float bar = 4 * beat;
constexpr int barFrames = sampleRate * 176 / 100;
/// D minor, F, C, G minor, B flat and A.
constexpr std::array<std::array<int, 3>, 6> harmony{
    {{D, F, A}, {F, A, C + 12}, {C, E, G}, {G - 12, BFlat - 12, D}, {BFlat - 12, D, F}, {A - 12, CSharp, E}}};

Clip organ() {
    Clip clip;
    for (float at = 0; const auto& [root, third, fifth] : harmony) {
        chord(clip, {.at = at, .seconds = 2.5F * bar, .attack = 0.8, .decay = 0.5, .brightness = {4, 7}},
              {root - 12, root, fifth, third + 12});
        clip.noise({.at = at,
                    .seconds = 3 * bar,
                    .hertz = {500, 2200},
                    .gain = 1.2,
                    .attack = 2.5,
                    .decay = 1.5,
                    .focus = 3});
        at += 2 * bar;
    }
    return clip;
}

Clip warDrums() {
    Clip clip;
    for (const float beats : {0.0F, 0.75F, 1.5F, 3.0F, 4.0F, 4.75F, 5.5F, 7.0F, 7.25F, 7.5F, 7.75F})
        clip.thump({.at = beats * beat,
                    .seconds = 0.4,
                    .hertz = {160, beats < 7 ? 66.0F : 98.0F},
                    .gain = beats < 7 ? 1 : 0.6F})
            .noise({.at = beats * beat, .seconds = 0.04, .hertz = {3200, 2000}, .gain = 0.6});
    for (const float beats : {2.0F, 6.0F})
        clip.noise({.at = beats * beat, .seconds = 0.3, .hertz = {4200, 2200}, .gain = 1.6, .focus = 0.6});
    return clip.drive(2);
}

Clip gallop() {
    Clip clip;
    for (float at = 0; const auto& [root, third, fifth] : harmony)
        for (const int lead : {root, fifth, third + 12, fifth, root + 12, fifth, third, fifth}) {
            for (const int octave : {3, 4})
                playTune({.at = at, .seconds = 0.05, .attack = 0.01, .decay = 1, .brightness = {12, 4}},
                         beat / 4, octave, {{lead, 2}, {root}, {root}},
                         [&](const Layer& note) { clip.reed(note); });
            at += beat;
        }
    return clip;
}

Clip fanfare() {
    Clip clip;
    for (const int octave : {3, 4, 5})
        playTune({.seconds = 0.12,
                  .gain = octave == 5 ? 0.5F : 1,
                  .attack = 0.05,
                  .decay = 0.35,
                  .brightness = {8, 4}},
                 beat, octave,
                 {{D, 1.5},     {A - 12, 0.5}, {D, 4},           {E, 2},      {F, 1.5},    {C, 0.5},
                  {F, 4},       {A, 2},        {G, 1.5},         {E, 0.5},    {G, 4},      {A, 2},
                  {BFlat, 1.5}, {G, 0.5},      {BFlat, 4},       {C + 12, 2}, {D + 12, 3}, {BFlat},
                  {F + 12, 4},  {E + 12, 4},   {CSharp + 12, 2}, {A, 2}},
                 [&](const Layer& note) { clip.reed(note); });
    for (int crash = 0; crash < 3; ++crash)
        clip.noise(
            {.at = 4 * bar * float(crash), .seconds = 2.5, .hertz = {6500, 4500}, .gain = 2.5, .focus = 0.6});
    return clip;
}

} // namespace summit

Music summitMusic() {
    using namespace summit;
    return swelling({organ().looped(12 * barFrames, 1, 3), warDrums().looped(2 * barFrames, 1, 1.6),
                     gallop().looped(12 * barFrames, 1, 1.2), fanfare().looped(12 * barFrames, 1, 2.4)});
}

} // namespace golem::sound::recipes
