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

/// Steps with no input, unwatched. If nothing then stirs, it also passes the ticks before `until` on which
/// nothing could. The world is the same as if each had been stepped.
void waitUnwatched(World& world, const Tuning& tuning, Tick until, Events& events);

/// What a step of this world takes from a TickBudget. Each hazard costs about a third of a bare tick.
inline int stepCost(const World& world) {
    return 1 + int(world.hazards.size() / 3);
}

/// The stick position that walks the hero along `heading`, a direction on the floor.
inline Input stickToward(const World& world, Vec2 heading) {
    const Vec2 forward = world.towardBoss();
    return Input().move(dot(heading, rightOf(forward)), dot(heading, forward));
}

/// Drops whatever the boss was doing. The next step begins the loop for its health, at attack `slot`.
/// In a stage that chooses, a `slot` above 0 is 1 + the attack to begin with.
void restartStage(World& world, const Tuning& tuning, int slot = 0);

} // namespace golem::duel
