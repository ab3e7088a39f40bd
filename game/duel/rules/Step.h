#pragma once

#include "game/core/Input.h"
#include "game/duel/rules/World.h"

namespace golem::duel {

World newWorld(const Tuning& tuning, std::uint64_t seed, Tick timeLimit = longestFight);

/// Plays tick `world.tick` and replaces `events` with what happened on it. A finished fight stays as it is.
/// `tuning` may change between steps: the world takes up its values when the next phase begins.
void step(World& world, const Tuning& tuning, Input input, Events& events);
/// The same fight, but quicker: it leaves out the gaits in World::motion, which only drawing and sound use.
void stepUnwatched(World& world, const Tuning& tuning, Input input, Events& events);

/// Drops whatever the boss was doing. The next step begins the loop for its health, at attack `slot`.
void restartStage(World& world, const Tuning& tuning, int slot = 0);

} // namespace golem::duel
