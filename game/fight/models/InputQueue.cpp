#include "game/fight/models/InputQueue.h"

#include <algorithm>

namespace golem {

void InputQueue::press(Button button, Moment when) {
    m_changes.push_back({when, Input().press(button)});
}

void InputQueue::move(double right, double forward, Moment when) {
    m_changes.push_back({when, Input().move(right, forward)});
}

void InputQueue::clear() {
    m_changes.clear();
    m_held = {};
}

void InputQueue::dropPresses() {
    for (const Change& change : m_changes)
        if (change.input.presses == 0)
            m_held = change.input;
    m_changes.clear();
}

bool InputQueue::holdsPress() const {
    return std::ranges::any_of(m_changes, [](const Change& change) {
        return change.input.presses != 0 && !change.input.pressed(Button::Release);
    });
}

Input InputQueue::take(Moment due) {
    const bool wasMoving = m_held.moving();
    std::uint16_t presses = 0;
    for (; !m_changes.empty() && m_changes.front().when <= due; m_changes.pop_front()) {
        const Input change = m_changes.front().input;
        if (change.pressed(Button::Release) && Input{.presses = presses}.pressed(Button::Guard))
            break; // On one tick the two would cancel.
        if (change.presses != 0)
            presses |= change.presses;
        else if (!wasMoving && m_held.moving() && !change.moving())
            break; // A tap shorter than a tick still moves the hero for one.
        else
            m_held = change;
    }
    Input input = m_held;
    input.presses = presses;
    return input;
}

} // namespace golem
