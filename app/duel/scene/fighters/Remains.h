#pragma once

#include "app/duel/scene/bodies/BodyPlan.h"
#include "app/duel/scene/fighters/BossBody.h"

/// Pieces that have left a built-in body's rig.
namespace golem::art {

/// The body that they come from.
struct Wreck {
    const BodyPlan& plan;
    const BodyJoints& joints; ///< In the world.
    const Coat& coat;
    float size = 1;
};

/// The one that the last combo or counter knocked off, as it flies, lands and crumbles.
void drawKnockedOff(Canvas& canvas, const BossState& state, const Wreck& wreck);
/// Those that a new stage's roar throws off.
void drawShed(Canvas& canvas, const BossState& state, const Wreck& wreck);
/// All of them, once it is dead.
void drawRemains(Canvas& canvas, const BossState& state, const Wreck& wreck);

} // namespace golem::art
