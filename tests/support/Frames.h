#pragma once

#include "game/fight/models/FightRunner.h"

namespace golem::test {

/// Feeds a runner frames on a made-up clock, a little under one tick each.
class Frames {
public:
    explicit Frames(FightRunner& runner) : m_runner(runner) {}

    void next() { m_runner.advance(m_now += std::chrono::milliseconds(8)); }

    /// Stops just before `tick`, or at the fight's end.
    void playTo(Tick tick) {
        while (m_runner.fight().position() < tick && !m_runner.fight().over() && !m_runner.paused())
            next();
    }

    void playToEnd() { playTo(longestFight + 1); }
    void press(Button button) { m_runner.input().press(button, m_now); }

private:
    FightRunner& m_runner;
    Moment m_now;
};

} // namespace golem::test
