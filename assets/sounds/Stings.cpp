#include "assets/sounds/Notes.h"
#include "assets/sounds/Recipes.h"

namespace golem::sound::recipes {

Stereo opening() {
    return Clip()
        .bell({.seconds = 0.7, .hertz = pitch(A, 5), .gain = 0.8})
        .bell({.at = 0.06, .seconds = 0.9, .hertz = pitch(D, 6)})
        .bell({.at = 0.12, .seconds = 0.9, .hertz = pitch(A, 6), .gain = 0.6})
        .noise({.seconds = 0.6, .hertz = {6000, 10000}, .gain = 0.1, .attack = 0.1, .focus = 4})
        .inArena(0.42, 1.3);
}

Stereo lapse() {
    return Clip()
        .noise({.seconds = 0.25, .hertz = {700, 250}, .gain = 0.7, .attack = 0.1, .decay = 1, .focus = 3})
        .bell({.seconds = 0.3, .hertz = pitch(A, 4), .gain = 0.25, .attack = 0.02})
        .bell({.at = 0.1, .seconds = 0.35, .hertz = pitch(D, 4), .gain = 0.25, .attack = 0.02})
        .thump({.at = 0.2, .seconds = 0.18, .hertz = {150, 70}})
        .inArena(0.18, 0.5);
}

Stereo refusal() {
    return Clip()
        .thump({.seconds = 0.09, .hertz = {260, 150}})
        .noise({.seconds = 0.04, .hertz = {800}, .gain = 0.6, .focus = 3})
        .thump({.at = 0.07, .seconds = 0.1, .hertz = {200, 115}, .gain = 0.7})
        .inArena(0.13, 0.2);
}

Stereo victory() {
    Clip clip;
    clip.growl({.seconds = 1, .hertz = {85, 38}, .gain = 0.6, .attack = 0.1, .decay = 1.2})
        .rubble({.at = 0.2, .seconds = 1.6, .hertz = {180, 1800}, .gain = 0.7}, 50);
    Layer horn{.seconds = 0.4, .gain = 0.5, .attack = 0.03, .decay = 0.6, .brightness = {7, 3}};
    const auto play = [&](float at, std::initializer_list<int> notes) {
        horn.at = at;
        chord(clip, horn, notes);
        clip.thump({.at = at, .seconds = 0.6, .hertz = {130, 73}, .gain = 0.9});
    };
    play(0.6, {BFlat - 12, F, BFlat, D + 12});
    play(0.95, {C, G, C + 12, E + 12});
    horn.seconds = 2.3F;
    horn.decay = 1.4F;
    play(1.3, {D - 12, D, A, D + 12, FSharp + 12, A + 12});
    float at = 1.3F;
    for (const int note : {int(D), int(FSharp), int(A), D + 12}) {
        clip.bell({.at = at, .seconds = 1.6, .hertz = pitch(note, 6), .gain = 0.22});
        at += 0.11F;
    }
    return clip.inArena(0.62, 1.8);
}

Stereo defeat() {
    Clip clip;
    clip.bell({.at = 0.25, .seconds = 2.6, .hertz = pitch(D, 3), .gain = 0.8})
        .thump({.at = 0.25, .seconds = 1.4, .hertz = {90, 37}});
    Layer horn{.at = 0.3, .seconds = 1, .gain = 0.5, .attack = 0.15, .decay = 0.7, .brightness = {4, 2}};
    chord(clip, horn, {G - 12, D, BFlat});
    horn.at = 1.1F;
    horn.seconds = 1.9F;
    horn.decay = 1.5F;
    chord(clip, horn, {D - 12, D, F, A});
    return clip.inArena(0.5, 1.8);
}

Stereo menuMove() {
    return Clip()
        .noise({.seconds = 0.025, .hertz = {2400}, .gain = 0.6, .focus = 2})
        .bell({.seconds = 0.1, .hertz = pitch(A, 5), .gain = 0.5})
        .inArena(0.14, 0.25);
}

Stereo menuConfirm() {
    return Clip()
        .thump({.seconds = 0.14, .hertz = {240, 110}, .gain = 0.8})
        .noise({.seconds = 0.04, .hertz = {1800}, .gain = 0.5})
        .bell({.seconds = 0.3, .hertz = pitch(D, 5), .gain = 0.5})
        .bell({.at = 0.07, .seconds = 0.45, .hertz = pitch(A, 5), .gain = 0.5})
        .inArena(0.26, 0.7);
}

} // namespace golem::sound::recipes
