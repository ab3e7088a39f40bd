#pragma once

#include "game/core/Input.h"
#include "game/fight/models/FightClock.h"

#include <deque>

namespace golem {

/// What the player has done since the last tick, each with its moment, so that it lands on its own tick.
class InputQueue {
public:
    void press(Button button, Moment when);
    /// Each axis runs from -1 to 1, and holds until the next call.
    void move(double right, double forward, Moment when);
    /// Forgets pending presses, and lets go of the movement.
    void clear();
    /// Forgets pending presses, but keeps the movement that is held.
    void dropPresses();

    /// Whether a button has gone down since the last tick.
    bool holdsPress() const;

    /// The input for the tick that fell due at `due`.
    Input take(Moment due);

private:
    struct Change {
        Moment when;
        Input input; ///< A movement if it has no presses.
    };

    std::deque<Change> m_changes;
    Input m_held;
};

} // namespace golem
