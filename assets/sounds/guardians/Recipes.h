#pragma once

#include "assets/sounds/Music.h"

namespace golem::sound::recipes {

// Materials.cpp
Stereo ironStep();
Stereo ironCut();
Stereo ironBlow();
Stereo ironVoice();
Stereo sandstoneStep();
Stereo sandstoneCut();
Stereo sandstoneBlow();
Stereo sandstoneVoice();
Stereo marbleStep();
Stereo marbleCut();
Stereo marbleBlow();
Stereo marbleVoice();
Stereo mountainStep();
Stereo mountainCut();
Stereo mountainBlow();
Stereo mountainVoice();

Music furnaceMusic();
Music templeMusic();
Music snowMusic();
Music summitMusic();

} // namespace golem::sound::recipes
