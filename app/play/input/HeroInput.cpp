#include "app/play/input/HeroInput.h"

#include "game/fight/models/FightRunner.h"

#include <algorithm>

namespace golem {
namespace {

Action boundTo(Control control) {
    constexpr std::array actions{Action::Dodge, Action::Counter, Action::Jump, Action::Guard, Action::Heal};
    return actions[std::size_t(control)];
}

} // namespace

HeroInput::HeroInput(FightRunner& runner) : m_runner(&runner) {
    connect(&runner, &FightRunner::stateChanged, this, &HeroInput::matchWhatIsHeld);
}

void HeroInput::drive(FightRunner& runner) {
    if (&runner == m_runner)
        return;
    releaseAll();
    m_runner->disconnect(this);
    m_runner = &runner;
    connect(&runner, &FightRunner::stateChanged, this, &HeroInput::matchWhatIsHeld);
}

void HeroInput::press(Action action, Moment when) {
    for (const HeroAction& each : m_runner->fight().ruleSet().actions())
        if (boundTo(each.control) == action && !each.onRelease && offers(each.control))
            m_runner->input().press(each.button, when);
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
    for (const HeroAction& each : m_runner->fight().ruleSet().actions())
        if (boundTo(each.control) == released.mapped() && each.onRelease && !holds(released.mapped()) &&
            offers(each.control))
            m_runner->input().press(each.button, when);
}

void HeroInput::tilt(QPointF stick, Moment when) {
    m_stick = stick;
    move(when);
}

void HeroInput::releaseAll() {
    m_held.clear();
    m_stick = {};
    m_runner->input().clear();
    matchWhatIsHeld();
}

bool HeroInput::offers(Control control) const {
    return m_runner->fight().ruleSet().offers(control, m_runner->fight());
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
void HeroInput::matchWhatIsHeld() {
    const Fight& fight = m_runner->fight();
    for (const HeroAction& each : fight.ruleSet().actions())
        if (each.onRelease && !holds(boundTo(each.control)) && fight.ruleSet().awaitsRelease(fight))
            m_runner->input().press(each.button, Moment());
    // So can the press of a guard, which stays up for as long as its key is down. It skips no lead-in.
    if (holds(Action::Guard) && m_runner->leadIn() == 0 && !fight.ruleSet().awaitsRelease(fight))
        press(Action::Guard, Moment());
}

} // namespace golem
