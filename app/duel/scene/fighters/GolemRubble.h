#pragma once

#include "app/duel/scene/fighters/BossBody.h"
#include "app/duel/scene/fighters/GolemBody.h"

/// Stones that have left the golem's rig. `joints` are in the world.
namespace golem::art {

/// The one that the last combo or counter knocked off, as it flies, lands and crumbles.
void drawKnockedOff(Canvas& canvas, const BossState& state, const GolemJoints& joints, const Coat& coat);
/// All of them, falling into a heap once it is dead.
void drawRubble(Canvas& canvas, const BossState& state, const GolemJoints& joints, const Coat& coat);

} // namespace golem::art
