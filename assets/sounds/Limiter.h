#pragma once

#include "assets/sounds/Signal.h"

#include <array>
#include <span>

namespace golem::sound {

/// Turns the mix down just ahead of a peak, so that no pile of sounds ever clips.
class Limiter {
public:
    static constexpr float ceiling = 0.89F; ///< -1 dB, which leaves room for a device's resampling.

    /// `volume` scales the result, so the mix has the same shape at every setting.
    void process(std::span<float> stereo, float volume);

private:
    static constexpr std::size_t lookAhead = 64; ///< Frames.

    std::array<float, 2 * lookAhead> m_delayed{};
    std::size_t m_at = 0;
    float m_gain = 1;
    float m_wanted = 1;
    float m_fall = 0; ///< Gain lost each frame on the way to m_wanted.
    std::size_t m_hold = 0;
};

} // namespace golem::sound
