#include "app/play/input/EventClock.h"

namespace golem {

Moment EventClock::momentOf(std::uint64_t milliseconds, Moment now) {
    // Anything later means that the timestamps wrapped round or changed their source.
    constexpr std::chrono::seconds longestDelivery(5);
    const std::chrono::milliseconds stamp(milliseconds);
    const Moment origin = now - stamp;
    if (!m_origin || origin < *m_origin || origin - *m_origin > longestDelivery)
        m_origin = origin;
    return *m_origin + stamp;
}

} // namespace golem
