#pragma once

#include "assets/sounds/Clip.h"

namespace golem::sound::recipes {

/// Adds the crack and grit above 2 kHz by which a laptop's speakers carry a blow.
inline Clip& bite(Clip& clip, float gain) {
    return clip.noise({.seconds = 0.3, .hertz = {5000, 2600}, .gain = gain, .decay = 2})
        .rubble({.at = 0.05, .seconds = 0.5, .hertz = {2400, 6500}, .gain = gain / 2}, 24)
        .drive(1.8);
}

// HeroSounds.cpp
Stereo step(float pitchScale);
Stereo roll();
Stereo jump();
Stereo land();
Stereo swing();
Stereo glance();
Stereo swordHit();
Stereo crack();
Stereo hurt();
Stereo guardBlock();
Stereo parry();
Stereo sip();
Stereo mend();

// ElementSounds.cpp
Stereo flame();
Stereo frost();
Stereo thunder();
Stereo splash();

// GolemSounds.cpp
Stereo stomp();
Stereo fists();
Stereo slam();
Stereo wave();
Stereo beam();
Stereo rocks();
Stereo sweep();
Stereo charge();
Stereo reel();
Stereo stun();
Stereo roar();

// Stings.cpp
Stereo opening();
Stereo lapse();
Stereo refusal();
Stereo victory();
Stereo defeat();
Stereo menuMove();
Stereo menuConfirm();

} // namespace golem::sound::recipes
