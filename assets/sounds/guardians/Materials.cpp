#include "assets/sounds/Notes.h"
#include "assets/sounds/guardians/Recipes.h"

namespace golem::sound::recipes {
namespace {

/// Partials that share no pitch, as of a struck plate.
Clip& clank(Clip& clip, float at, float hertz, float seconds, float gain) {
    for (const float partial : {1.0F, 1.47F, 2.09F, 3.31F})
        clip.bell({.at = at, .seconds = seconds, .hertz = {hertz * partial}, .gain = gain});
    return clip;
}

/// A church bell on D: the hum, the prime, a minor third and the notes above.
Clip& toll(Clip& clip, float at, float seconds) {
    for (const int note : {D - 12, int(D), int(F), D + 12, A + 12, D + 24})
        clip.bell({.at = at, .seconds = seconds, .hertz = pitch(note, 4), .gain = 0.3});
    return clip.noise({.at = at, .seconds = 0.08, .hertz = {5200, 2600}, .gain = 2});
}

} // namespace

Stereo ironStep() {
    Clip clip;
    clip.thump({.seconds = 0.25, .hertz = {140, 58}}).drive(1.6);
    return clank(clip, 0, 410, 0.2, 0.12)
        .rubble({.at = 0.05, .seconds = 0.22, .hertz = {3000, 6500}, .gain = 0.7}, 8)
        .inArena(0.24, 0.5);
}

Stereo ironCut() {
    Clip clip;
    clip.thump({.seconds = 0.14, .hertz = {260, 110}, .gain = 0.6})
        .noise({.seconds = 0.1, .hertz = {6000, 2800}, .gain = 2.4});
    return clank(clip, 0, 1240, 0.5, 0.3).drive(1.5).inArena(0.5, 0.7);
}

Stereo ironBlow() {
    Clip clip;
    clip.thump({.seconds = 0.45, .hertz = {160, 52}, .gain = 1.3});
    return toll(clip, 0, 1.7)
        .drive(1.8)
        .rubble({.seconds = 0.5, .hertz = {2200, 6000}, .gain = 0.8}, 22)
        .inArena(0.66, 1.4);
}

Stereo ironVoice() {
    Clip clip;
    clip.growl({.seconds = 1.2, .hertz = {62, 49}, .attack = 0.15, .decay = 0.8})
        .noise(
            {.seconds = 1.5, .hertz = {500, 3800}, .gain = 1.2, .attack = 0.4, .decay = 1.2, .focus = 0.7});
    return toll(clip, 0.05, 2).drive(2.2).inArena(0.6, 1.6);
}

Stereo sandstoneStep() {
    return Clip()
        .noise({.seconds = 0.45, .hertz = {3600, 2200}, .attack = 0.15, .decay = 1.5})
        .wail({.seconds = 0.45, .hertz = pitch(D, 3), .gain = 0.3, .attack = 0.15})
        .inArena(0.11, 0.5);
}

Stereo sandstoneCut() {
    return Clip()
        .thump({.seconds = 0.12, .hertz = {420, 170}, .gain = 0.8})
        .noise({.seconds = 0.09, .hertz = {4200, 2400}, .gain = 2.6})
        .drive(2)
        .noise({.at = 0.04, .seconds = 0.55, .hertz = {6500, 3200}, .gain = 0.7, .attack = 0.04, .decay = 2})
        .inArena(0.46, 0.5);
}

Stereo sandstoneBlow() {
    return Clip()
        .thump({.seconds = 0.3, .hertz = {200, 73}})
        .noise({.seconds = 0.4, .hertz = {4600, 1800}, .gain = 2})
        .drive(2.2)
        .bell({.seconds = 0.5, .hertz = pitch(A, 5), .gain = 0.12})
        .inArena(0.5, 0.8);
}

Stereo sandstoneVoice() {
    Clip clip;
    for (const int note : {D - 12, int(D), int(A), EFlat + 12, A + 12})
        clip.wail({.seconds = 1.7, .hertz = pitch(note, 4), .gain = 0.4, .attack = 0.35, .decay = 0.9});
    return clip
        .noise({.seconds = 1.7, .hertz = {2000, 6000}, .gain = 0.9, .attack = 0.6, .decay = 1.2, .focus = 3})
        .inArena(0.5, 2);
}

Stereo marbleStep() {
    return Clip()
        .noise({.seconds = 0.1, .hertz = {3400, 1900}, .attack = 0.02})
        .bell({.seconds = 0.14, .hertz = pitch(A, 7), .gain = 0.14})
        .inArena(0.11, 0.4);
}

Stereo marbleCut() {
    Clip clip;
    clip.thump({.seconds = 0.08, .hertz = {600, 240}, .gain = 0.7})
        .noise({.seconds = 0.05, .hertz = {7000, 3500}, .gain = 2});
    for (const int note : {int(D), int(A), D + 12})
        clip.bell({.seconds = 0.5, .hertz = pitch(note, 7), .gain = 0.3});
    return clip.rubble({.at = 0.04, .seconds = 0.3, .hertz = {3500, 8000}, .gain = 0.7}, 10)
        .inArena(0.46, 0.9);
}

Stereo marbleBlow() {
    return Clip()
        .noise({.seconds = 0.24, .hertz = {7000, 1500}, .gain = 2, .attack = 0.03, .focus = 3})
        .wail({.at = 0.02, .seconds = 0.4, .hertz = {2637, 2349}, .gain = 0.18})
        .thump({.seconds = 0.12, .hertz = {240, 110}, .gain = 0.35})
        .inArena(0.46, 0.8);
}

Stereo marbleVoice() {
    Clip clip;
    playTune({.seconds = 0.9, .gain = 0.5}, 0.09, 6, {{D}, {F}, {A}, {D + 12}, {E + 12}, {F + 12}, {A + 12}},
             [&](const Layer& note) { clip.bell(note); });
    return clip
        .wail({.at = 0.2, .seconds = 1.5, .hertz = {880, 1175}, .gain = 0.45, .attack = 0.4, .decay = 1})
        .inArena(0.44, 2);
}

Stereo mountainStep() {
    return Clip()
        .thump({.seconds = 0.5, .hertz = {110, 40}})
        .drive(3)
        .rubble({.at = 0.05, .seconds = 0.5, .hertz = {1200, 4500}, .gain = 0.6}, 14)
        .inArena(0.28, 1);
}

Stereo mountainCut() {
    return Clip()
        .thump({.seconds = 0.2, .hertz = {200, 62}, .gain = 0.7})
        .noise({.seconds = 0.12, .hertz = {5200, 2200}, .gain = 2.6})
        .drive(2)
        .rubble({.at = 0.03, .seconds = 0.6, .hertz = {1500, 5500}, .gain = 1.1}, 24)
        .inArena(0.5, 0.9);
}

Stereo mountainBlow() {
    return Clip()
        .thump({.seconds = 0.9, .hertz = {130, 36}})
        .noise({.seconds = 0.3, .hertz = {5000, 1600}, .gain = 2.6, .focus = 0.7})
        .drive(3)
        .rubble({.at = 0.08, .seconds = 1.2, .hertz = {1400, 5500}, .gain = 1.3}, 50)
        .inArena(0.74, 1.6);
}

Stereo mountainVoice() {
    Clip clip;
    chord(clip, {.seconds = 2, .gain = 0.6, .attack = 0.3, .decay = 0.8, .brightness = {6, 22}},
          {D - 24, D - 12, A - 12});
    return clip.growl({.seconds = 1.9, .hertz = {55, 41}, .attack = 0.3, .decay = 0.7})
        .drive(3)
        .rubble({.at = 0.3, .seconds = 1.6, .hertz = {1200, 5000}, .gain = 0.6}, 40)
        .inArena(0.66, 2);
}

} // namespace golem::sound::recipes
