#pragma once

#include "assets/sounds/Effects.h"
#include "assets/sounds/Music.h"
#include "assets/sounds/Voice.h"

#include <optional>
#include <vector>

namespace golem {

class Fight;
class FightRunner;
struct Event;

/// What is heard for as long as the fight stays as it is.
struct Ambience {
    float musicLayers = 0;
    sound::Held warning; ///< The rise before an attack, or the open exit.
    sound::Held action;  ///< The attack on its way, the exposed core, or the mist.
    sound::Tune tune = sound::Tune::Arena;
};

/// An effect, and where it is heard from.
struct Cue {
    sound::Effect effect;
    float side = 0; ///< From -1, left, to 1.
    float loudness = 1;
};

/// What is heard of one rule set's fights.
class FightSounds {
public:
    virtual ~FightSounds() = default;

    virtual Ambience ambience(const FightRunner& runner) const = 0;
    /// Nothing for an event that makes no sound, or is too far from the hero.
    virtual std::optional<Cue> cue(const Event& event, const Fight& fight) const = 0;
    /// Footfalls and the like, which no event reports, since the last call.
    virtual std::vector<sound::Effect> contacts(const Fight& fight) = 0;
    /// What a lead-in has come to since the last call.
    virtual std::optional<sound::Effect> leadInEffect(const FightRunner& /*runner*/) { return {}; }
};

} // namespace golem
