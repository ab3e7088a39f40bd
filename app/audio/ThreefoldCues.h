#pragma once

#include "app/audio/Cues.h"

namespace golem {

/// An effect, and where it is heard from.
struct Cue {
    sound::Effect effect;
    float side = 0; ///< From -1, left, to 1.
    float loudness = 1;
};

Ambience threefoldAmbienceOf(const FightRunner& runner);

/// Nothing for an event that makes no sound, or is too far from the hero.
std::optional<Cue> threefoldCueOf(const Event& event, const Fight& fight);

/// How many times the hero's feet have come down.
int threefoldFootfalls(const Fight& fight);

} // namespace golem
