#pragma once

#include "game/fight/models/FightRunner.h"

namespace golem {

/// The time that is on screen, between two ticks. Everything drawn is a function of it, so pausing, slow
/// motion and scrubbing all show the right picture. It is valid until the runner next moves.
struct Instant {
    explicit Instant(const FightRunner& runner);

    /// Seconds since `tick`, never negative.
    double age(Tick tick) const { return std::max(0.0, toSeconds(time - tick)); }
    /// How much of `span` has passed, from 0 to 1.
    double progress(Span span) const;
    /// The events of the last `seconds`, oldest first.
    std::span<const Event> recent(double seconds) const;
    /// The last such event within `seconds`, or null.
    const Event* latest(EventType type, double seconds) const;
    /// Seconds since the fight ended in `result`, or a negative number.
    double since(Result result) const { return fight.result() == result ? age(fight.position() - 1) : -1; }
    /// Where a health bar's trail ends: each recent loss is held, then drains away.
    double trail(double Event::* health, double now) const;

    const Fight& fight;
    double fraction; ///< Of the way from the previous tick's world to this one's.
    double time;     ///< In ticks. It runs on behind the title, through a lead-in and after the end.
    bool begun;      ///< False until the first tick has been played.
    bool onTitle;
};

} // namespace golem
