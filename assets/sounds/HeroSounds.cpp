#include "assets/sounds/Recipes.h"

namespace golem::sound::recipes {
namespace {

/// Plates of armour knocking together.
void clink(Clip& clip, float at, float gain) {
    clip.bell({.at = at, .seconds = 0.09, .hertz = {2350}, .gain = gain})
        .bell({.at = at + 0.025F, .seconds = 0.07, .hertz = {3170}, .gain = gain * 0.6F});
}

} // namespace

Stereo step(float pitchScale) {
    Clip clip;
    clip.thump({.seconds = 0.08, .hertz = {190 * pitchScale, 90}, .gain = 0.7})
        .noise({.seconds = 0.05, .hertz = {900 * pitchScale, 500}, .gain = 0.7})
        .noise(
            {.at = 0.03, .seconds = 0.08, .hertz = {2600 * pitchScale, 1800}, .gain = 0.2, .attack = 0.01});
    clink(clip, 0.02F * pitchScale, 0.035);
    return clip.inArena(0.11, 0.25);
}

Stereo roll() {
    Clip clip;
    clip.noise({.seconds = 0.3, .hertz = {1900, 450}, .attack = 0.04, .decay = 2})
        .thump({.at = 0.13, .seconds = 0.14, .hertz = {160, 70}, .gain = 0.7, .attack = 0.01})
        .rubble({.at = 0.12, .seconds = 0.2, .hertz = {900, 3500}, .gain = 0.3}, 7);
    clink(clip, 0.15, 0.07);
    clink(clip, 0.29, 0.05);
    return clip.inArena(0.3, 0.35);
}

Stereo jump() {
    Clip clip;
    clip.thump({.seconds = 0.07, .hertz = {200, 110}, .gain = 0.6})
        .noise({.seconds = 0.22, .hertz = {500, 2200}, .gain = 0.8, .attack = 0.04, .focus = 2});
    clink(clip, 0.03, 0.07);
    return clip.inArena(0.2, 0.3);
}

Stereo land() {
    Clip clip;
    clip.thump({.seconds = 0.16, .hertz = {170, 65}})
        .noise({.seconds = 0.1, .hertz = {900, 350}, .gain = 0.8})
        .rubble({.at = 0.02, .seconds = 0.1, .hertz = {1500, 4000}, .gain = 0.2}, 4);
    clink(clip, 0.02, 0.1);
    return clip.inArena(0.24, 0.3);
}

Stereo swing() {
    return Clip()
        .noise({.seconds = 0.34, .hertz = {500, 3600}, .attack = 0.2, .decay = 2, .focus = 2.5})
        .noise({.at = 0.1, .seconds = 0.24, .hertz = {4200, 6500}, .gain = 0.25, .attack = 0.12, .focus = 14})
        .inArena(0.22, 0.3);
}

Stereo glance() {
    return Clip()
        .noise({.seconds = 0.03, .hertz = {4500}, .gain = 1.2})
        .bell({.seconds = 0.3, .hertz = {1730}, .gain = 0.5})
        .bell({.seconds = 0.2, .hertz = {2410}, .gain = 0.35})
        .noise({.at = 0.01, .seconds = 0.2, .hertz = {5500, 3000}, .gain = 0.35, .focus = 5})
        .inArena(0.3, 0.5);
}

Stereo swordHit() {
    return Clip()
        .thump({.seconds = 0.2, .hertz = {260, 75}, .gain = 0.8})
        .noise({.seconds = 0.14, .hertz = {5200, 2200}, .gain = 2.6})
        .drive(2)
        .bell({.seconds = 0.4, .hertz = {1175}, .gain = 0.25})
        .rubble({.at = 0.03, .seconds = 0.3, .hertz = {1500, 5500}, .gain = 0.9}, 14)
        .inArena(0.5, 0.6);
}

Stereo crack() {
    Clip clip;
    clip.thump({.seconds = 0.5, .hertz = {280, 55}})
        .noise({.seconds = 0.16, .hertz = {6000, 2200}, .gain = 2.8, .focus = 0.7})
        .rubble({.at = 0.02, .seconds = 0.14, .hertz = {1500, 6000}, .gain = 1.1}, 9)
        .drive(2.5)
        .rubble({.at = 0.12, .seconds = 0.6, .hertz = {1500, 5500}, .gain = 0.9}, 22);
    float at = 0.01F;
    for (const float shard : {1175.0F, 2349.0F, 1760.0F, 3520.0F, 2794.0F}) {
        clip.bell({.at = at, .seconds = 0.7F - at, .hertz = {shard}, .gain = 0.16F - 0.4F * at});
        at += 0.045F;
    }
    return clip.inArena(0.66, 1.1);
}

Stereo guardBlock() {
    Clip clip;
    clip.thump({.seconds = 0.2, .hertz = {240, 85}})
        .noise({.seconds = 0.06, .hertz = {3400, 1400}, .gain = 1.1})
        .bell({.seconds = 0.25, .hertz = {740}, .gain = 0.55})
        .drive(2.2);
    clink(clip, 0.06, 0.1);
    return clip.inArena(0.46, 0.5);
}

Stereo parry() {
    return Clip()
        .noise({.seconds = 0.04, .hertz = {6500, 3000}, .gain = 1.3})
        .thump({.seconds = 0.18, .hertz = {320, 110}, .gain = 0.7})
        .bell({.seconds = 1.0, .hertz = {1760}, .gain = 0.6})
        .bell({.at = 0.015, .seconds = 0.9, .hertz = {2637}, .gain = 0.45})
        .noise({.at = 0.02, .seconds = 0.4, .hertz = {4500, 8000}, .gain = 0.3, .focus = 9})
        .inArena(0.6, 1.2);
}

Stereo sip() {
    return Clip()
        .thump({.seconds = 0.06, .hertz = {520, 880}, .gain = 0.8})
        .wail({.at = 0.05, .seconds = 0.7, .hertz = {440, 587}, .gain = 0.35, .attack = 0.3, .decay = 1.2})
        .inArena(0.2, 0.5);
}

Stereo mend() {
    Clip clip;
    float at = 0;
    for (const float note : {587.0F, 880.0F, 1175.0F, 1480.0F}) {
        clip.bell({.at = at, .seconds = 0.7, .hertz = {note}, .gain = 0.4});
        at += 0.06F;
    }
    return clip.inArena(0.32, 0.9);
}

Stereo hurt() {
    Clip clip;
    clip.thump({.seconds = 0.3, .hertz = {220, 60}})
        .noise({.seconds = 0.14, .hertz = {2200, 500}, .gain = 1.1})
        .bell({.seconds = 0.22, .hertz = {610}, .gain = 0.4})
        .drive(3)
        .growl({.at = 0.06, .seconds = 0.3, .hertz = {210, 130}, .gain = 0.55, .attack = 0.03, .decay = 1.5})
        // A tritone, which nothing that is good news ever plays.
        .reed({.at = 0.02, .seconds = 0.5, .hertz = {294, 262}, .gain = 0.3, .brightness = {8, 2}})
        .reed({.at = 0.02, .seconds = 0.5, .hertz = {415, 370}, .gain = 0.3, .brightness = {8, 2}});
    clink(clip, 0.14, 0.1);
    return bite(clip, 2.6).inArena(0.6, 0.6);
}

} // namespace golem::sound::recipes
