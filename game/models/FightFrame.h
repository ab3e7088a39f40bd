#pragma once

#include "game/models/FightRunner.h"

namespace golem {

/// The instant that is on screen, between two ticks. Everything drawn is a function of it, so pausing, slow
/// motion and scrubbing all show the right picture. It is valid until the runner next moves.
struct FightFrame {
    explicit FightFrame(const FightRunner& runner);

    /// Seconds since `tick`, never negative.
    double age(Tick tick) const { return std::max(0.0, toSeconds(time - tick)); }
    /// How much of `span` has passed, from 0 to 1.
    double progress(Span span) const;
    /// The events of the last `seconds`, oldest first.
    std::span<const Event> recent(double seconds) const;
    /// The last such event within `seconds`, or null.
    const Event* latest(EventType type, double seconds) const;
    /// Seconds since the fight ended in `result`, or a negative number.
    double since(Result result) const { return world.result == result ? age(world.tick - 1) : -1; }
    /// Whether the boss can be hurt.
    bool open() const { return !world.over() && world.boss.opening.covers(world.tick - 1); }

    const Fight& fight;
    const duel::World& world;
    const duel::World& previous;
    double fraction; ///< Of the way from `previous` to `world`.
    double time;     ///< In ticks. It runs on behind the title and after the end.
    bool begun;      ///< False until the first tick has been played.
    bool onTitle;
    Vec2 heroAt;
    Vec2 bossAt;
};

} // namespace golem
