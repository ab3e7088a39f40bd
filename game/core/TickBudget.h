#pragma once

#include "game/core/Work.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace golem {

struct OutOfTicks : std::exception {
    const char* what() const noexcept override { return "out of ticks"; }
};

/// Bounds work by the ticks that it simulates, and not by a clock, so that every machine gets the same
/// result.
class TickBudget {
public:
    static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

    explicit TickBudget(std::int64_t ticks = endless, std::stop_token stop = {})
        : m_ticks(ticks), m_stop(std::move(stop)) {}

    /// Throws OutOfTicks once it is overdrawn, and Cancelled soon after a stop is asked for.
    void spend(std::int64_t ticks) {
        if ((m_spent += ticks) >= m_nextReview)
            review();
    }

    std::int64_t spent() const { return m_spent; }
    std::int64_t left() const { return m_ticks - m_spent; }

private:
    void review() {
        constexpr std::int64_t ticksBetweenReviews = 10'000;
        if (m_stop.stop_requested())
            throw Cancelled();
        if (m_spent > m_ticks)
            throw OutOfTicks();
        m_nextReview = m_spent + 1 + std::min(ticksBetweenReviews, left());
    }

    std::int64_t m_ticks;
    std::stop_token m_stop;
    std::int64_t m_spent = 0;
    std::int64_t m_nextReview = 0;
};

} // namespace golem
