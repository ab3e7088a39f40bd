#include "assets/sounds/Notes.h"
#include "assets/sounds/guardians/Recipes.h"

// A work song in five: bellows, anvils and chains, a grinding bass, and low brass under a bell.
namespace golem::sound::recipes {
namespace furnace {

constexpr float beat = 0.5F; // Seconds.
constexpr float bar = 5 * beat;
constexpr int barFrames = 5 * sampleRate / 2;
constexpr std::array<int, 4> roots{D, D, EFlat, C};

Clip bellows() {
    Clip clip;
    for (float at = 0; const int root : roots) {
        chord(clip, {.at = at, .seconds = 2.6F * bar, .attack = 1.2, .decay = 0.6, .brightness = {3, 9}},
              {root - 24, root - 12, root - 5});
        for (const float breath : {0.0F, bar})
            clip.noise({.at = at + breath,
                        .seconds = bar,
                        .hertz = {300, 1600},
                        .gain = 0.7,
                        .attack = 1.6,
                        .decay = 1.5});
        at += 2 * bar;
    }
    return clip;
}

Clip anvils() {
    Clip clip;
    for (const float beats : {0.0F, 3.0F, 5.0F, 8.0F, 9.5F})
        clip.thump({.at = beats * beat, .seconds = 0.4, .hertz = {140, 62}});
    for (const float beats : {2.0F, 4.0F, 7.0F, 8.5F, 9.0F})
        clip.bell({.at = beats * beat, .seconds = 0.35, .hertz = pitch(D, 7), .gain = 0.4})
            .bell({.at = beats * beat, .seconds = 0.2, .hertz = {3310}, .gain = 0.3});
    for (const float beats : {1.0F, 6.0F})
        clip.rubble({.at = beats * beat, .seconds = 0.3, .hertz = {3000, 7000}, .gain = 0.8}, 12);
    return clip.drive(2);
}

Clip grindstone() {
    Clip clip;
    for (float at = 0; const int root : roots)
        for (const int turn : {1, 3}) {
            playTune(
                {.at = at, .seconds = 0.03, .attack = 0.008, .decay = 0.9, .brightness = {22, 5}}, beat / 2,
                2, {{root, 2}, {root}, {root}, {root + 12, 2}, {root}, {root + turn}, {root + 7}, {root + 6}},
                [&](const Layer& note) { clip.reed(note); });
            at += bar;
        }
    return clip.drive(2.5);
}

Clip brass() {
    Clip clip;
    for (const int octave : {3, 4})
        playTune({.seconds = 0.1, .attack = 0.06, .decay = 0.4, .brightness = {9, 4}}, beat, octave,
                 {{D, 3},
                  {F, 2},
                  {GSharp, 3},
                  {G},
                  {F},
                  {D, 3},
                  {A, 2},
                  {GSharp, 5},
                  {G, 3},
                  {BFlat, 2},
                  {EFlat + 12, 3},
                  {D + 12},
                  {BFlat},
                  {C + 12, 3},
                  {G, 2},
                  {EFlat, 3},
                  {C, 2}},
                 [&](const Layer& note) { clip.reed(note); });
    for (int stroke = 0; stroke < 4; ++stroke)
        clip.bell({.at = 2 * bar * float(stroke), .seconds = 3, .hertz = pitch(D, 5), .gain = 1.2});
    return clip;
}

} // namespace furnace

Music furnaceMusic() {
    using namespace furnace;
    return swelling({bellows().looped(8 * barFrames, 1, 2.5), anvils().looped(2 * barFrames, 1, 1.4),
                     grindstone().looped(8 * barFrames, 1, 0.8), brass().looped(8 * barFrames, 1, 2)});
}

} // namespace golem::sound::recipes
