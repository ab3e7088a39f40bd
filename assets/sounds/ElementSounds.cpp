#include "assets/sounds/Recipes.h"

namespace golem::sound::recipes {

Stereo flame() {
    return Clip()
        .thump({.seconds = 0.25, .hertz = {170, 60}, .gain = 0.8})
        .noise({.seconds = 0.6, .hertz = {400, 1900}, .attack = 0.05, .decay = 2, .focus = 0.7})
        .drive(2)
        .rubble({.at = 0.05, .seconds = 0.6, .hertz = {2500, 7000}, .gain = 0.3}, 20)
        .inArena(0.48, 0.7);
}

Stereo frost() {
    Clip clip;
    clip.thump({.seconds = 0.15, .hertz = {300, 120}, .gain = 0.6})
        .noise({.seconds = 0.55, .hertz = {7500, 3500}, .gain = 0.7, .attack = 0.01, .focus = 2})
        .rubble({.seconds = 0.3, .hertz = {2500, 8000}, .gain = 0.8}, 16);
    float at = 0.02F;
    for (const float splinter : {3136.0F, 4186.0F, 2489.0F}) {
        clip.bell({.at = at, .seconds = 0.4, .hertz = {splinter}, .gain = 0.14});
        at += 0.07F;
    }
    return clip.inArena(0.42, 0.9);
}

Stereo thunder() {
    return Clip()
        .noise({.seconds = 0.07, .hertz = {7000, 2500}, .gain = 1.4, .focus = 0.6})
        .reed({.seconds = 0.2, .hertz = {1500, 90}, .gain = 0.6, .brightness = {12, 6}})
        .drive(4)
        .noise({.at = 0.05, .seconds = 0.8, .hertz = {420, 70}, .gain = 0.7, .attack = 0.03})
        .inArena(0.52, 1.1);
}

Stereo splash() {
    Clip clip;
    clip.noise({.seconds = 0.3, .hertz = {2600, 600}, .attack = 0.015, .focus = 1.5});
    float at = 0.03F;
    for (const float bubble : {310.0F, 470.0F, 260.0F, 560.0F, 390.0F}) {
        clip.thump({.at = at, .seconds = 0.07, .hertz = {bubble, 1.8F * bubble}, .gain = 0.55F - at});
        at += 0.08F;
    }
    return clip.inArena(0.38, 0.5);
}

} // namespace golem::sound::recipes
