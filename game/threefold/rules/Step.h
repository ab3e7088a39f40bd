#pragma once

#include "game/core/Input.h"
#include "game/threefold/rules/World.h"

namespace golem::threefold {

/// One tick's events: five for every living enemy still leave room for all the rest.
using Events = FixedList<Event, 5 * maxSpawners * maxAlivePerSpawner + 64>;

/// At the start of `from.level`, or of the last level if there are fewer, with full health.
World newWorld(const Tuning& tuning, std::uint64_t seed, Tick timeLimit = longestFight, Progress from = {});

/// Plays tick `world.tick` and replaces `events` with what happened on it. A finished game stays as it is.
/// `tuning` may change between steps. If its structure does, call restartLevel() first.
void step(World& world, const Tuning& tuning, Input input, Events& events);

/// Back to how the level began, with full health.
void restartLevel(World& world, const Tuning& tuning);

/// Whether `world` still makes sense under `after`: the same level, with the same length and spawner places.
bool sameStructure(const World& world, const Tuning& before, const Tuning& after);

} // namespace golem::threefold
