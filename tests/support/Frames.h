#pragma once

#include "game/fight/StandInKind.h"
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
    /// Plays to the end as a person with this stand-in's hands would.
    void playAs(StandInKind player) {
        const StandInInput hands = anyStandIn(player, 1);
        while (!m_runner.fight().over()) {
            const Input input = hands(m_runner.fight());
            m_runner.input().move(double(input.right) / Input::fullTilt,
                                  double(input.forward) / Input::fullTilt, {});
            for (const Button button :
                 {Button::Dodge, Button::Counter, Button::Jump, Button::Guard, Button::Release, Button::Heal})
                if (input.pressed(button))
                    m_runner.input().press(button, {});
            playTo(m_runner.fight().position() + 1);
        }
    }

    /// Lets this many real seconds go by.
    void wait(double seconds) {
        for (const Moment end = m_now + std::chrono::milliseconds(int(1000 * seconds)); m_now < end;)
            next();
    }

    void press(Button button) { m_runner.input().press(button, m_now); }

private:
    FightRunner& m_runner;
    Moment m_now;
};

} // namespace golem::test
