#pragma once

#include "app/duel/looks/Looks.h"
#include "app/play/scene/rigs/Skeleton.h"

/// First guesses from the names in a model. A clip is an index, or -1 if none suits.
namespace golem {

int guessClip(const Character& character, Role role);
/// It prefers a clip that is not among those `taken` by other attacks.
int guessClip(const Character& character, const Looks::Attack& attack, const std::vector<int>& taken);

/// The degrees that turn it to face +z, from where the joints that are called left and right lie.
double guessFacing(const art::Skeleton& skeleton);

/// Of several props in one hand, all but the largest.
Names guessSpareParts(const art::Skeleton& skeleton);

} // namespace golem
