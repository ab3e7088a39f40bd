#pragma once

#include "assets/sounds/Effects.h"
#include "assets/sounds/Music.h"
#include "assets/sounds/Voice.h"

#include <optional>

namespace golem {

class Fight;
class FightRunner;
struct Event;

namespace duel {
struct World;
}

/// What is heard for as long as the fight stays as it is.
struct Ambience {
    float musicLayers = 0;
    sound::Held warning; ///< The rise before an attack, or the open exit.
    sound::Held action;  ///< The attack on its way, the exposed core, or the mist.
    sound::Tune tune = sound::Tune::Arena;
};

Ambience ambienceOf(const FightRunner& runner);

std::optional<sound::Effect> effectOf(const Event& event, const Fight& fight);

/// Footfalls and fists, which no event reports, between two moments of a fight.
std::vector<sound::Effect> contactsBetween(const duel::World& before, const duel::World& after);

} // namespace golem
