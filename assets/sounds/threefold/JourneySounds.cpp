#include "assets/sounds/Notes.h"
#include "assets/sounds/threefold/Recipes.h"

namespace golem::sound::recipes {
namespace {

/// Small bells, one after another, in semitones above the C of octave 5.
void chimes(Clip& clip, Layer bell, float gap, std::initializer_list<int> notes) {
    for (const int note : notes) {
        bell.hertz = pitch(note, 5);
        clip.bell(bell);
        bell.at += gap;
    }
}

} // namespace

Stereo slash(float pitchScale) {
    return Clip()
        .noise({.seconds = 0.2, .hertz = {700 * pitchScale, 4200}, .attack = 0.07, .decay = 2, .focus = 2.2})
        .noise({.seconds = 0.14, .hertz = {240 * pitchScale, 520}, .gain = 0.45, .attack = 0.06})
        .bell({.at = 0.06, .seconds = 0.22, .hertz = {3520 * pitchScale}, .gain = 0.08, .attack = 0.02})
        .inArena(0.32, 0.3);
}

Stereo cut() {
    return Clip()
        .thump({.seconds = 0.16, .hertz = {300, 85}})
        .noise({.seconds = 0.09, .hertz = {5200, 1100}, .gain = 1.2, .focus = 0.8})
        .drive(2.2)
        .noise({.at = 0.02, .seconds = 0.18, .hertz = {2800, 6400}, .gain = 0.25, .focus = 6})
        .inArena(0.4, 0.4);
}

/// It rings over the cut.
Stereo backstab() {
    Clip clip;
    clip.noise({.seconds = 0.16, .hertz = {9000, 4000}, .gain = 0.6, .focus = 4})
        .thump({.seconds = 0.25, .hertz = {140, 55}, .gain = 0.7});
    chimes(clip, {.seconds = 0.4, .gain = 0.5}, 0.03, {D + 12, A + 12});
    return clip.inArena(0.32, 0.7);
}

Stereo dissolve() {
    Clip clip;
    clip.thump({.seconds = 0.16, .hertz = {90, 220}, .gain = 0.5, .attack = 0.01})
        .noise({.seconds = 0.5, .hertz = {600, 7500}, .attack = 0.03, .decay = 2, .focus = 1.6})
        .wail({.seconds = 0.35, .hertz = {294, 1175}, .gain = 0.25, .attack = 0.02, .decay = 2})
        .rubble({.at = 0.03, .seconds = 0.35, .hertz = {5000, 11000}, .gain = 0.3}, 20);
    chimes(clip, {.at = 0.02, .seconds = 0.35, .gain = 0.16}, 0.04, {A, D + 12, E + 12, A + 12});
    return clip.inArena(0.4, 0.9);
}

/// The dissolve's chimes run backwards, into a body that has weight again.
Stereo condense() {
    constexpr float gathering = 0.09F; // Any longer, and the body would be heard to arrive late.
    Clip clip;
    clip.noise({.seconds = gathering, .hertz = {900, 6500}, .gain = 0.8, .attack = 0.006, .decay = 1.5})
        .bell({.seconds = gathering, .hertz = pitch(A, 6), .gain = 0.4, .attack = 0.006})
        .reverse()
        .thump({.at = gathering - 0.02F, .seconds = 0.26, .hertz = {260, 73}, .gain = 1.1})
        .noise({.at = gathering - 0.02F, .seconds = 0.22, .hertz = {2000, 300}, .gain = 0.6})
        .drive(1.5);
    chimes(clip, {.at = gathering, .seconds = 0.45, .gain = 0.2}, 0.015, {A, D});
    return clip.inArena(0.44, 0.7);
}

Stereo drop() {
    Clip clip;
    clip.thump({.seconds = 0.08, .hertz = {330, 660}, .gain = 0.6});
    chimes(clip, {.at = 0.08, .seconds = 0.2, .gain = 0.4}, 0.13, {A + 12, A + 12});
    return clip.inArena(0.15, 0.5);
}

Stereo heal() {
    Clip clip;
    chord(clip, {.seconds = 0.7, .gain = 0.35, .attack = 0.12, .decay = 2, .brightness = {2, 5}},
          {D + 12, FSharp + 12, A + 12});
    clip.thump({.seconds = 0.15, .hertz = {130, 73}, .gain = 0.7})
        .thump({.at = 0.16, .seconds = 0.2, .hertz = {130, 73}, .gain = 0.5});
    chimes(clip, {.seconds = 0.5, .gain = 0.4}, 0.07, {D, FSharp, A, D + 12});
    return clip.inArena(0.36, 0.9);
}

Stereo whet() {
    Clip clip;
    clip.noise({.seconds = 0.26, .hertz = {2400, 7500}, .gain = 0.7, .attack = 0.16, .decay = 1, .focus = 9})
        .thump({.at = 0.18, .seconds = 0.2, .hertz = {290, 110}, .gain = 0.7});
    chord(clip, {.at = 0.18, .seconds = 0.5, .gain = 0.4, .decay = 2, .brightness = {10, 3}}, {D, A, D + 12});
    chimes(clip, {.at = 0.18, .seconds = 0.8, .gain = 0.45}, 0.01, {D + 12, A + 12});
    return clip.inArena(0.38, 0.9);
}

Stereo breathe() {
    Clip clip;
    clip.noise({.seconds = 0.7, .hertz = {900, 5200}, .gain = 0.4, .attack = 0.2, .decay = 1.6, .focus = 3});
    playTune({.seconds = 0.35, .gain = 0.5, .attack = 0.04, .decay = 2}, 0.09, 5,
             {{A - 12}, {D}, {E}, {A, 3}}, [&](const Layer& voice) { clip.wail(voice); });
    return clip.inArena(0.32, 1.2);
}

/// It waits for the last spawner's collapse to pass.
Stereo exitOpens() {
    Clip clip;
    clip.noise({.seconds = 1, .hertz = {200, 2400}, .gain = 0.3, .attack = 0.7, .decay = 1, .focus = 3})
        .thump({.at = 0.7, .seconds = 0.8, .hertz = {147, 73}, .gain = 0.8});
    chord(clip, {.at = 0.6, .seconds = 1.7, .gain = 0.35, .attack = 0.2, .decay = 1.5, .brightness = {3, 8}},
          {D, A, D + 12, E + 12});
    chimes(clip, {.at = 0.7, .seconds = 1.2, .gain = 0.45}, 0.14, {D, A, D + 12});
    return clip.inArena(0.48, 1.5);
}

Stereo departure() {
    Clip clip;
    clip.noise({.seconds = 1.3, .hertz = {300, 8000}, .gain = 0.6, .attack = 0.6, .decay = 1.5, .focus = 2})
        .wail({.seconds = 1.2, .hertz = {294, 1175}, .gain = 0.25, .attack = 0.5, .decay = 1.5});
    chord(clip, {.seconds = 1.2, .gain = 0.3, .attack = 0.4, .decay = 1.5, .brightness = {2, 12}},
          {D, A, D + 12});
    chimes(clip, {.seconds = 0.6, .gain = 0.35}, 0.09, {D, E, A, D + 12, E + 12, A + 12});
    return clip.inArena(0.42, 1.4);
}

/// Three notes, which the defeat turns downward and the ending completes.
Stereo arrival() {
    Clip clip;
    clip.thump({.seconds = 1.1, .hertz = {120, 49}})
        .noise({.seconds = 1.3, .hertz = {4200, 400}, .gain = 0.25, .attack = 0.02, .focus = 1.5});
    chord(clip, {.seconds = 1.8, .gain = 0.3, .attack = 0.1, .decay = 1.6, .brightness = {6, 2}},
          {D - 12, D, A});
    chimes(clip, {.at = 0.1, .seconds = 1.3, .gain = 0.5}, 0.24, {D, F, A});
    return clip.inArena(0.44, 1.5);
}

Stereo fallen() {
    Clip clip;
    clip.thump({.at = 0.15, .seconds = 1.2, .hertz = {100, 37}})
        .noise({.seconds = 2, .hertz = {5000, 250}, .gain = 0.25, .attack = 0.2, .decay = 1.5, .focus = 3})
        .wail({.at = 0.2, .seconds = 1.6, .hertz = {587, 147}, .gain = 0.2, .attack = 0.2, .decay = 1.2});
    chimes(clip, {.at = 0.35, .seconds = 1.5, .gain = 0.5}, 0.42, {A - 12, F - 12, D - 12});
    chord(clip, {.at = 1.1, .seconds = 1.7, .gain = 0.4, .attack = 0.2, .decay = 1.5, .brightness = {4, 2}},
          {D - 12, A - 12, F});
    return clip.inArena(0.5, 1.8);
}

Stereo ending() {
    Clip clip;
    clip.noise({.seconds = 1.2, .hertz = {400, 7000}, .gain = 0.25, .attack = 0.5, .decay = 1, .focus = 2});
    Layer strings{.seconds = 1, .gain = 0.35, .attack = 0.2, .decay = 0.6, .brightness = {3, 6}};
    chord(clip, strings, {G - 12, D, BFlat, D + 12});
    strings.at = 0.8F;
    chord(clip, strings, {A - 12, E, A, CSharp + 12});
    chord(clip, {.at = 1.6, .seconds = 2.6, .gain = 0.4, .attack = 0.1, .decay = 1.3, .brightness = {7, 3}},
          {D - 12, D, A, D + 12, FSharp + 12});
    clip.thump({.at = 1.6, .seconds = 1, .hertz = {147, 73}});
    playTune({.seconds = 0.5, .gain = 0.4, .attack = 0.05, .decay = 1}, 0.4, 5,
             {{D}, {F}, {A}, {CSharp + 12}, {D + 12, 4}}, [&](const Layer& voice) { clip.wail(voice); });
    chimes(clip, {.at = 1.6, .seconds = 1.5, .gain = 0.3}, 0.13, {D, FSharp, A, D + 12, FSharp + 12, A + 12});
    return clip.inArena(0.6, 2);
}

} // namespace golem::sound::recipes
