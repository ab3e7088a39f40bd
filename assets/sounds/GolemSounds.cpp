#include "assets/sounds/Recipes.h"

namespace golem::sound::recipes {
namespace {

/// A mass of stone meeting the floor. At `weight` 1 it booms for a second.
void crash(Clip& clip, float at, float weight) {
    clip.thump({.at = at, .seconds = weight, .hertz = {150, 62 - 22 * weight}, .gain = weight})
        .noise({.at = at, .seconds = 0.6F * weight, .hertz = {520, 110}, .gain = weight, .focus = 0.7})
        .noise({.at = at, .seconds = 0.07, .hertz = {2600, 900}, .gain = 0.8F * weight, .focus = 0.6});
}

} // namespace

Stereo stomp() {
    Clip clip;
    crash(clip, 0, 0.4);
    return clip.drive(1.6)
        .rubble({.at = 0.04, .seconds = 0.2, .hertz = {500, 1800}, .gain = 0.15}, 5)
        .inArena(0.24, 0.5);
}

Stereo fists() {
    return Clip()
        .noise({.seconds = 0.09, .hertz = {2400, 600}, .focus = 0.7})
        .thump({.seconds = 0.2, .hertz = {210, 70}})
        .drive(2.5)
        .noise({.at = 0.02, .seconds = 0.2, .hertz = {300, 1400}, .gain = 0.4, .attack = 0.12})
        .inArena(0.42, 0.5);
}

Stereo slam() {
    Clip clip;
    crash(clip, 0, 1.15);
    return bite(clip.drive(3.5), 3)
        .noise({.seconds = 1.5, .hertz = {110, 50}, .gain = 0.4, .attack = 0.15})
        .noise({.seconds = 0.8, .hertz = {3200, 500}, .gain = 0.2, .attack = 0.03, .focus = 0.6})
        .rubble({.at = 0.1, .seconds = 1.1, .hertz = {400, 3200}, .gain = 0.32}, 36)
        .inArena(0.8, 1.4);
}

Stereo wave() {
    Clip clip;
    crash(clip, 0, 0.8);
    return bite(clip.drive(3), 2.4)
        .reed({.seconds = 0.8, .hertz = {147, 73}, .gain = 0.5, .attack = 0.02, .brightness = {14, 3}})
        .rubble({.at = 0.06, .seconds = 0.6, .hertz = {400, 2600}, .gain = 0.3}, 18)
        .inArena(0.68, 1);
}

Stereo beam() {
    return Clip()
        .reed({.seconds = 0.22, .hertz = {2400, 180}, .decay = 1.5})
        .thump({.seconds = 0.35, .hertz = {420, 70}, .gain = 0.9})
        .noise({.seconds = 0.4, .hertz = {7000, 2500}, .gain = 0.5, .focus = 2})
        .drive(2.5)
        .rubble({.at = 0.1, .seconds = 0.45, .hertz = {4000, 9000}, .gain = 0.2}, 22)
        .inArena(0.52, 0.9);
}

Stereo rocks() {
    Clip clip;
    crash(clip, 0, 0.65);
    crash(clip, 0.045, 0.45);
    crash(clip, 0.11, 0.5);
    crash(clip, 0.19, 0.3);
    return clip.rubble({.seconds = 0.25, .hertz = {300, 1600}, .gain = 0.8}, 12)
        .drive(2.5)
        .rubble({.at = 0.12, .seconds = 0.9, .hertz = {1500, 6000}, .gain = 1.1}, 50)
        .inArena(0.68, 0.9);
}

Stereo sweep() {
    return Clip()
        .noise({.seconds = 0.42, .hertz = {2200, 260}, .attack = 0.04, .decay = 2, .focus = 2.2})
        .noise({.seconds = 0.5, .hertz = {380, 90}, .gain = 0.8, .attack = 0.05})
        .thump({.seconds = 0.3, .hertz = {170, 58}, .gain = 0.7})
        .drive(2.5)
        .rubble({.at = 0.03, .seconds = 0.45, .hertz = {2000, 6000}, .gain = 1}, 30)
        .inArena(0.62, 0.8);
}

Stereo charge() {
    Clip clip;
    crash(clip, 0, 0.55);
    return clip.growl({.seconds = 0.75, .hertz = {70, 118}, .gain = 0.9, .attack = 0.05, .decay = 1.3})
        .drive(2.8)
        .rubble({.at = 0.03, .seconds = 0.5, .hertz = {1500, 5000}, .gain = 1}, 26)
        .inArena(0.66, 0.9);
}

Stereo reel() {
    return Clip()
        .growl({.seconds = 0.7, .hertz = {95, 55}, .attack = 0.08, .decay = 1.2})
        .noise({.seconds = 0.6, .hertz = {260, 420}, .gain = 0.5, .attack = 0.1, .decay = 1, .focus = 2})
        .rubble({.seconds = 0.6, .hertz = {250, 1200}, .gain = 0.6}, 14)
        .drive(1.6)
        .inArena(0.36, 0.7);
}

Stereo stun() {
    Clip clip;
    crash(clip, 0, 0.6);
    return clip.drive(2)
        .reed({.seconds = 0.9, .hertz = {220, 55}, .gain = 0.45, .decay = 1.5, .brightness = {7, 2}})
        .rubble({.at = 0.05, .seconds = 0.5, .hertz = {400, 2000}, .gain = 0.3}, 10)
        .inArena(0.48, 0.8);
}

Stereo roar() {
    return Clip()
        .growl({.seconds = 1.4, .hertz = {78, 58}, .attack = 0.2, .decay = 0.7})
        .growl({.at = 0.05, .seconds = 1.25, .hertz = {119, 84}, .gain = 0.6, .attack = 0.25, .decay = 0.8})
        .reed({.seconds = 1.4, .hertz = {41, 35}, .gain = 0.9, .attack = 0.15, .decay = 0.9})
        .drive(3)
        .rubble({.at = 0.3, .seconds = 1, .hertz = {600, 2800}, .gain = 0.18}, 18)
        .inArena(0.6, 1.5);
}

} // namespace golem::sound::recipes
