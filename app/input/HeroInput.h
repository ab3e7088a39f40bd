#pragma once

#include "app/settings/Bindings.h"
#include "game/models/InputQueue.h"

#include <QPointF>

#include <map>

namespace golem {

/// Joins what is held on every device into one movement, and passes presses on to the fight.
class HeroInput {
public:
    explicit HeroInput(InputQueue& queue) : m_queue(queue) {}

    /// Does nothing for a direction.
    void press(Action action, Moment when);

    /// Directions count for as long as their key or button is held.
    void hold(Hardware hardware, int code, Action action, Moment when);
    void release(Hardware hardware, int code, Moment when);
    /// x is to the right and y forward, each -1 to 1.
    void tilt(QPointF stick, Moment when);
    void releaseAll();

private:
    void move(Moment when);

    InputQueue& m_queue;
    std::map<std::pair<Hardware, int>, Action> m_held;
    QPointF m_stick;
};

} // namespace golem
