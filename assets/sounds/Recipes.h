#pragma once

#include "assets/sounds/Clip.h"

namespace golem::sound::recipes {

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
