#pragma once

#include <chrono>
#include <optional>

namespace golem {

using Moment = std::chrono::steady_clock::time_point;

/// Turns real time into ticks. Speed and hit-stop live here, so they never touch the rules.
class FightClock {
public:
    /// Lets the time up to `now` pass. After a stall only a moment does, so no ticks go by unseen.
    /// Returns the seconds that passed on the fight's clock.
    double advance(Moment now);
    /// Takes the next tick if it is due, and gives the real moment at which it fell due.
    std::optional<Moment> takeTick();
    /// How far the picture is between the last two ticks, from 0 to 1.
    double fraction() const;

    /// Time stands still until the next advance().
    void stop();
    void setSpeed(double speed) { m_speed = speed; }
    void hold(double seconds);

private:
    std::optional<Moment> m_now;
    double m_speed = 1;
    double m_ticksOwed = 0;
    double m_holdSeconds = 0;
};

} // namespace golem
