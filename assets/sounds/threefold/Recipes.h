#pragma once

#include "assets/sounds/Clip.h"
#include "assets/sounds/Music.h"

namespace golem::sound::recipes {

// JourneySounds.cpp
Stereo slash(float pitchScale);
Stereo cut();
Stereo backstab();
Stereo dissolve();
Stereo condense();
Stereo drop();
Stereo heal();
Stereo whet();
Stereo breathe();
Stereo exitOpens();
Stereo departure();
Stereo arrival();
Stereo fallen();
Stereo ending();

// EnemySounds.cpp
Stereo spawn();
Stereo chip();
Stereo collapse();
Stereo wandererWindup();
Stereo wandererStrike();
Stereo wandererDeath();
Stereo stalkerWindup();
Stereo stalkerStrike();
Stereo stalkerDeath();
Stereo grimWindup();
Stereo grimStrike();
Stereo grimDeath();

Music cityMusic();
Music desertMusic();
Music homeMusic();

} // namespace golem::sound::recipes
