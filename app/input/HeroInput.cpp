#include "app/input/HeroInput.h"

#include "game/models/FightRunner.h"
#include "game/sim/threefold/World.h"

#include <algorithm>

namespace golem {

HeroInput::HeroInput(FightRunner& runner) : m_runner(&runner) {
    connect(&runner, &FightRunner::stateChanged, this, &HeroInput::dropUnheldMist);
}

void HeroInput::drive(FightRunner& runner) {
    if (&runner == m_runner)
        return;
    releaseAll();
    m_runner->disconnect(this);
    m_runner = &runner;
    connect(&runner, &FightRunner::stateChanged, this, &HeroInput::dropUnheldMist);
}

void HeroInput::press(Action action, Moment when) {
    const bool duel = m_runner->fight().isDuel();
    if (action == Action::Dodge)
        m_runner->input().press(duel ? Button::Dodge : Button::Dissolve, when);
    else if (action == Action::Counter)
        m_runner->input().press(duel ? Button::Counter : Button::Attack, when);
    else if (action == Action::Jump && duel)
        m_runner->input().press(Button::Jump, when);
}

void HeroInput::hold(Hardware hardware, int code, Action action, Moment when) {
    m_held[{hardware, code}] = action;
    move(when);
}

void HeroInput::release(Hardware hardware, int code, Moment when) {
    const auto released = m_held.extract({hardware, code});
    if (released.empty())
        return;
    move(when);
    if (released.mapped() == Action::Dodge && !holds(Action::Dodge) && !m_runner->fight().isDuel())
        m_runner->input().press(Button::Condense, when);
}

void HeroInput::tilt(QPointF stick, Moment when) {
    m_stick = stick;
    move(when);
}

void HeroInput::releaseAll() {
    m_held.clear();
    m_stick = {};
    m_runner->input().clear();
    dropUnheldMist();
}

bool HeroInput::holds(Action action) const {
    return std::ranges::any_of(m_held, [action](const auto& key) { return key.second == action; });
}

void HeroInput::move(Moment when) {
    const auto held = [this](Action action) { return holds(action) ? 1 : 0; };
    m_runner->input().move(m_stick.x() + held(Action::Right) - held(Action::Left),
                           m_stick.y() + held(Action::Forward) - held(Action::Back), when);
}

/// A release can be lost: a pause forgets presses, another window gets the key, and a replay that is taken
/// over never had one.
void HeroInput::dropUnheldMist() {
    const Fight& fight = m_runner->fight();
    if (fight.isDuel() || holds(Action::Dodge))
        return;
    const threefold::Hero& hero = fight.threefoldWorld().hero;
    if (hero.state == threefold::HeroState::Mist || hero.dissolveKeptUntil >= fight.position())
        m_runner->input().press(Button::Condense, Moment());
}

} // namespace golem
