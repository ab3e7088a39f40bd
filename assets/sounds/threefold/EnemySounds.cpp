#include "assets/sounds/Notes.h"
#include "assets/sounds/threefold/Recipes.h"

// Each enemy keeps to its own band, so that it can be picked out of a crowd: Grim is low, the Wanderer's
// voice lies in the middle, and the Stalker's bones are high.
namespace golem::sound::recipes {

Stereo spawn() {
    return Clip()
        .noise({.seconds = 0.4, .hertz = {180, 1100}, .attack = 0.22, .decay = 1.5, .focus = 3})
        .thump({.at = 0.2, .seconds = 0.2, .hertz = {70, 190}, .gain = 0.8, .attack = 0.02})
        .wail({.at = 0.15, .seconds = 0.3, .hertz = {196, 277}, .gain = 0.2, .attack = 0.1})
        .inArena(0.16, 0.6);
}

Stereo chip() {
    return Clip()
        .thump({.seconds = 0.22, .hertz = {200, 62}})
        .noise({.seconds = 0.05, .hertz = {3600, 1500}, .gain = 1.1})
        .drive(2.2)
        .bell({.seconds = 0.45, .hertz = pitch(GSharp, 4), .gain = 0.4})
        .bell({.seconds = 0.35, .hertz = pitch(D, 5), .gain = 0.3})
        .rubble({.at = 0.02, .seconds = 0.3, .hertz = {1200, 6000}, .gain = 0.4}, 12)
        .inArena(0.44, 0.6);
}

Stereo collapse() {
    return Clip()
        .thump({.seconds = 1, .hertz = {160, 41}})
        .noise({.seconds = 0.7, .hertz = {900, 110}, .focus = 0.7})
        .noise({.seconds = 0.14, .hertz = {6500, 1500}, .focus = 0.6})
        .thump({.at = 0.28, .seconds = 0.5, .hertz = {130, 55}, .gain = 0.6})
        .drive(3)
        .wail({.at = 0.1, .seconds = 1, .hertz = {415, 1245}, .gain = 0.14, .attack = 0.2, .decay = 1.5})
        .wail({.at = 0.2, .seconds = 1, .hertz = {294, 880}, .gain = 0.14, .attack = 0.2, .decay = 1.5})
        .rubble({.at = 0.08, .seconds = 1.1, .hertz = {400, 5000}, .gain = 0.4}, 44)
        .inArena(0.7, 1.2);
}

Stereo wandererWindup() {
    return Clip()
        .wail({.seconds = 0.55, .hertz = {311, 523}, .attack = 0.38, .decay = 1})
        .wail({.seconds = 0.55, .hertz = {330, 554}, .gain = 0.5, .attack = 0.42, .decay = 1})
        .noise({.seconds = 0.55, .hertz = {700, 1500}, .gain = 0.5, .attack = 0.4, .decay = 1, .focus = 4})
        .inArena(0.2, 0.7);
}

Stereo wandererStrike() {
    return Clip()
        .noise({.seconds = 0.22, .hertz = {1700, 450}, .attack = 0.02, .focus = 2.5})
        .wail({.seconds = 0.2, .hertz = {554, 294}, .gain = 0.4, .attack = 0.01})
        .inArena(0.2, 0.5);
}

Stereo wandererDeath() {
    return Clip()
        .wail({.seconds = 0.7, .hertz = {698, 220}, .attack = 0.04, .decay = 1.8})
        .wail({.at = 0.04, .seconds = 0.6, .hertz = {740, 262}, .gain = 0.4, .attack = 0.05, .decay = 1.8})
        .noise({.seconds = 0.75, .hertz = {1200, 5200}, .gain = 0.45, .attack = 0.12, .decay = 2, .focus = 2})
        .inArena(0.26, 1);
}

Stereo stalkerWindup() {
    Clip clip;
    // A rattle that quickens.
    float at = 0;
    for (int knock = 0; knock < 9; ++knock) {
        const float share = float(knock) / 8;
        clip.noise({.at = at,
                    .seconds = 0.03,
                    .hertz = {2200 + 1900 * share},
                    .gain = 0.5F + share / 2,
                    .focus = 7});
        at += 0.05F - 0.028F * share;
    }
    return clip
        .noise({.seconds = 0.36, .hertz = {4800, 8500}, .gain = 0.3, .attack = 0.28, .decay = 1, .focus = 3})
        .inArena(0.26, 0.35);
}

Stereo stalkerStrike() {
    return Clip()
        .noise({.seconds = 0.1, .hertz = {8000, 2600}, .attack = 0.01, .focus = 3})
        .noise({.at = 0.05, .seconds = 0.03, .hertz = {1900}, .gain = 1.2, .focus = 8})
        .thump({.at = 0.05, .seconds = 0.05, .hertz = {1400, 700}, .gain = 0.5})
        .inArena(0.25, 0.3);
}

Stereo stalkerDeath() {
    return Clip()
        .noise({.seconds = 0.05, .hertz = {4200, 2400}, .gain = 1.2})
        .reed({.seconds = 0.2, .hertz = {2100, 900}, .gain = 0.45, .attack = 0.01, .brightness = {3}})
        .rubble({.at = 0.04, .seconds = 0.55, .hertz = {1400, 5200}}, 28)
        .bell({.at = 0.3, .seconds = 0.07, .hertz = {1480}, .gain = 0.25})
        .bell({.at = 0.42, .seconds = 0.06, .hertz = {1245}, .gain = 0.2})
        .inArena(0.34, 0.5);
}

Stereo grimWindup() {
    return Clip()
        .growl({.seconds = 0.8, .hertz = {52, 82}, .attack = 0.5, .decay = 0.8})
        .reed(
            {.seconds = 0.8, .hertz = {49, 73}, .gain = 0.8, .attack = 0.5, .decay = 1, .brightness = {3, 8}})
        .drive(1.8)
        .bell({.seconds = 0.7, .hertz = pitch(GSharp, 3), .gain = 0.4})
        .inArena(0.3, 0.7);
}

Stereo grimStrike() {
    return Clip()
        .noise({.seconds = 0.34, .hertz = {1100, 140}, .attack = 0.03, .decay = 2, .focus = 2})
        .thump({.at = 0.04, .seconds = 0.35, .hertz = {150, 52}})
        .drive(2.2)
        .noise({.seconds = 0.3, .hertz = {3000, 1800}, .gain = 0.1, .attack = 0.03, .focus = 12})
        .inArena(0.38, 0.6);
}

Stereo grimDeath() {
    return Clip()
        .growl({.seconds = 0.9, .hertz = {92, 36}, .attack = 0.04, .decay = 1.2})
        .thump({.at = 0.45, .seconds = 0.5, .hertz = {130, 46}})
        .drive(2.2)
        .bell({.at = 0.45, .seconds = 1, .hertz = pitch(D, 3), .gain = 0.5})
        .noise({.at = 0.45, .seconds = 0.7, .hertz = {1500, 350}, .gain = 0.2, .attack = 0.1, .decay = 2})
        .inArena(0.44, 1);
}

} // namespace golem::sound::recipes
