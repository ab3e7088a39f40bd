#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

/// The generator of every sound in the game. Nothing here knows of a device or a fight.
namespace golem::sound {

constexpr int sampleRate = 44100;
constexpr float pi = std::numbers::pi_v<float>;

constexpr int toFrames(double seconds) {
    return int(seconds * sampleRate);
}

/// A value that moves by equal ratios, which is how pitch is heard.
struct Sweep {
    float from = 0;
    float to = from;

    float at(float share) const { return from * std::pow(to / from, share); }
};

class Oscillator {
public:
    explicit Oscillator(float phase = 0) : m_phase(phase) {}

    float sine(float hertz) { return std::sin(2 * pi * advance(hertz / sampleRate)); }

    /// The jump is rounded over two samples, or its overtones would fold back as whistles.
    float saw(float hertz) {
        const float step = hertz / sampleRate;
        const float phase = advance(step);
        const float after = std::max(0.0F, 1 - phase / step);
        const float before = std::max(0.0F, 1 - (1 - phase) / step);
        return 2 * phase - 1 + after * after - before * before;
    }

private:
    float advance(float step) {
        m_phase += step;
        return m_phase -= float(int(m_phase));
    }

    float m_phase;
};

class Hiss {
public:
    explicit Hiss(std::uint32_t seed = 1) : m_state(seed * 2654435761U) {}

    float next() {
        m_state = m_state * 1664525U + 1013904223U;
        return float(std::int32_t(m_state)) * 0x1p-31F;
    }

private:
    std::uint32_t m_state;
};

/// A two-pole state-variable filter, which stays stable while it is swept.
class Filter {
public:
    void tune(float hertz, float resonance) {
        m_slope = std::tan(pi * std::min(hertz / sampleRate, 0.45F));
        m_damping = 1 / resonance;
        m_scale = 1 / (1 + m_slope * (m_slope + m_damping));
    }

    float low(float input) {
        band(input);
        return m_low;
    }

    float band(float input) {
        const float passed = (m_bandState + m_slope * (input - m_lowState)) * m_scale;
        m_low = m_lowState + m_slope * passed;
        m_bandState = 2 * passed - m_bandState;
        m_lowState = 2 * m_low - m_lowState;
        return passed * m_damping;
    }

private:
    float m_slope = 0;
    float m_damping = 1;
    float m_scale = 1;
    float m_bandState = 0;
    float m_lowState = 0;
    float m_low = 0;
};

/// Brings a band of Hiss to about the loudness of a full-scale tone, however narrow it is.
inline float bandMakeUp(float hertz, float resonance) {
    return std::sqrt(0.2F * sampleRate * resonance / hertz);
}

} // namespace golem::sound
