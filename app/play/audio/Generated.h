#pragma once

#include "assets/sounds/Effects.h"
#include "assets/sounds/Music.h"

// Sounds are made when they are first asked for, in the background, and then kept for good. Call these from
// one thread.
namespace golem {

/// Null until it has been made.
const sound::Stereo* generated(sound::Effect effect);
const sound::Music* generated(sound::Tune tune);

/// Sets about the tune and the effects that are heard with it. True once they have all been made.
bool generateFor(sound::Tune tune);

} // namespace golem
