#include "game/fight/models/FightClock.h"

#include "game/core/Ticks.h"

#include <algorithm>

namespace golem {
namespace {

using Seconds = std::chrono::duration<double>;

/// Down to 10 frames a second the fight keeps its pace.
constexpr double longestFrameSeconds = 0.1;

} // namespace

double FightClock::advance(Moment now) {
    const double real = std::clamp(Seconds(now - m_now.value_or(now)).count(), 0.0, longestFrameSeconds);
    const double held = std::min(real, m_holdSeconds);
    const double passed = (real - held) * m_speed;
    m_now = now;
    m_holdSeconds -= held;
    m_ticksOwed += passed * ticksPerSecond;
    return passed;
}

std::optional<Moment> FightClock::takeTick() {
    if (!m_now || m_ticksOwed < 1)
        return {};
    m_ticksOwed -= 1;
    return *m_now - std::chrono::duration_cast<Moment::duration>(Seconds(toSeconds(m_ticksOwed) / m_speed));
}

double FightClock::fraction() const {
    return std::min(m_ticksOwed, 1.0);
}

void FightClock::stop() {
    m_now.reset();
    m_ticksOwed = 0;
    m_holdSeconds = 0;
}

void FightClock::hold(double seconds) {
    // The ticks still owed in this frame are paid out of the hold, so the picture stops on the blow.
    const double owedSeconds = toSeconds(m_ticksOwed) / m_speed;
    m_holdSeconds = std::max(0.0, seconds - owedSeconds);
    m_ticksOwed = std::max(0.0, owedSeconds - seconds) * m_speed * ticksPerSecond;
}

} // namespace golem
