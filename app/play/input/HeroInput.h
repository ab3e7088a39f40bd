#pragma once

#include "app/common/settings/Bindings.h"
#include "game/core/Input.h"
#include "game/fight/models/FightClock.h"

#include <QObject>
#include <QPointF>

#include <map>

namespace golem {

class FightRunner;

/// Joins what is held on every device, and passes it on to the fight as the actions of its rule set.
class HeroInput : public QObject {
public:
    explicit HeroInput(FightRunner& runner);

    /// Plays this fight from now on. If it is another, everything is let go.
    void drive(FightRunner& runner);

    /// Whether the fight has a use for it.
    bool offers(Control control) const;
    /// Does nothing for a direction.
    void press(Action action, Moment when);

    /// Directions, and actions that a release ends, count for as long as their key or button is held.
    void hold(Hardware hardware, int code, Action action, Moment when);
    void release(Hardware hardware, int code, Moment when);
    /// x is to the right and y forward, each -1 to 1.
    void tilt(QPointF stick, Moment when);
    void releaseAll();

private:
    bool holds(Action action) const;
    void move(Moment when);
    void matchWhatIsHeld();

    FightRunner* m_runner;
    std::map<std::pair<Hardware, int>, Action> m_held;
    QPointF m_stick;
};

} // namespace golem
