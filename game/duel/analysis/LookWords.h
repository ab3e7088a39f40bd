#pragma once

#include "game/duel/rules/Tuning.h"

namespace golem::duel {

/// Everything that a player is told about a hit of one look.
struct LookWords {
    const char* name;  ///< In a sentence: "the wave".
    const char* stood; ///< How the hero stood in it, with "{}" for the depth.
    const char* advice;
    const char* call;                  ///< The status line on first sight.
    const char* callMany;              ///< The same for several hits.
    const char* title;                 ///< The status line once it is known. Null: the attack's name.
    const char* titleForTwo = nullptr; ///< Null: the title and a count.
    const char* inFlight =
        nullptr; ///< If the status line changes as it sets off. Its call is then always shown.
};

/// The hit without the defences that this hero lacks.
Hit asAnswered(Hit hit, const HeroTuning& hero);

/// They depend on what avoids the hit.
LookWords wordsFor(const Hit& hit);

} // namespace golem::duel
