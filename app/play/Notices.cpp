#include "app/play/Notices.h"

namespace golem {

Notices::Notices() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_waiting.removeFirst();
        showFirst();
    });
}

void Notices::post(const QString& message) {
    if (message.isEmpty() || m_waiting.contains(message))
        return;
    m_waiting << message;
    if (m_waiting.size() == 1)
        showFirst();
}

void Notices::showFirst() {
    constexpr int glanceMilliseconds = 1500;
    constexpr int millisecondsPerLetter = 70;
    if (!m_waiting.isEmpty())
        m_timer.start(glanceMilliseconds + millisecondsPerLetter * int(text().size()));
    emit changed();
}

} // namespace golem
