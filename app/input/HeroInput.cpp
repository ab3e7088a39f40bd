#include "app/input/HeroInput.h"

#include <algorithm>

namespace golem {

void HeroInput::press(Action action, Moment when) {
    if (action == Action::Dodge)
        m_queue.press(Button::Dodge, when);
    else if (action == Action::Counter)
        m_queue.press(Button::Counter, when);
    else if (action == Action::Jump)
        m_queue.press(Button::Jump, when);
}

void HeroInput::hold(Hardware hardware, int code, Action action, Moment when) {
    m_held[{hardware, code}] = action;
    move(when);
}

void HeroInput::release(Hardware hardware, int code, Moment when) {
    if (m_held.erase({hardware, code}) > 0)
        move(when);
}

void HeroInput::tilt(QPointF stick, Moment when) {
    m_stick = stick;
    move(when);
}

void HeroInput::releaseAll() {
    m_held.clear();
    m_stick = {};
    m_queue.clear();
}

void HeroInput::move(Moment when) {
    const auto held = [this](Action action) {
        return std::ranges::any_of(m_held, [action](const auto& key) { return key.second == action; }) ? 1
                                                                                                       : 0;
    };
    m_queue.move(m_stick.x() + held(Action::Right) - held(Action::Left),
                 m_stick.y() + held(Action::Forward) - held(Action::Back), when);
}

} // namespace golem
