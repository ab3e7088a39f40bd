#include "assets/sounds/Limiter.h"

#include <utility>

namespace golem::sound {
namespace {

constexpr std::size_t holdFrames = toFrames(0.03); // Longer than a cycle of the deepest bass.
constexpr float recovery = 1.0F / toFrames(0.4);

} // namespace

void Limiter::process(std::span<float> stereo, float volume) {
    for (std::size_t at = 0; at < stereo.size(); at += 2) {
        const float allowed = ceiling / std::max({std::abs(stereo[at]), std::abs(stereo[at + 1]), ceiling});
        if (m_hold > 0) {
            --m_hold;
        } else {
            m_wanted = std::min(1.0F, m_wanted + recovery);
            m_fall = 0;
        }
        // Also for a peak that only just passes, or the gain could recover while that peak is still on its
        // way.
        if (allowed < std::min(1.0F, m_wanted + recovery * (lookAhead + 1))) {
            m_wanted = std::min(m_wanted, allowed);
            m_fall = std::max(m_fall, (m_gain - m_wanted) / lookAhead);
            m_hold = holdFrames;
        }
        m_gain = std::max(m_wanted, m_gain - m_fall);
        for (std::size_t side = 0; side < 2; ++side)
            stereo[at + side] = std::exchange(m_delayed[m_at + side], stereo[at + side]) * m_gain * volume;
        m_at = (m_at + 2) % m_delayed.size();
    }
}

} // namespace golem::sound
