#pragma once

#include "game/core/Random.h"

#include <QVector3D>

#include <algorithm>
#include <numbers>

namespace golem::art {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// 0 at `from`, 1 at `to`, and level beyond them. `from` may be the greater.
inline float ramp(double from, double to, double value) {
    if (from == to)
        return value < to ? 0 : 1;
    return float(std::clamp((value - from) / (to - from), 0.0, 1.0));
}

inline float smooth(double from, double to, double value) {
    const float share = ramp(from, to, value);
    return share * share * (3 - 2 * share);
}

/// Fast, then slowing.
inline float burst(double from, double to, double value) {
    const float left = 1 - ramp(from, to, value);
    return 1 - left * left * left;
}

/// Rises from 0 at `from` to 1 at `peak`, and is 0 again at `to`.
inline float swell(double from, double peak, double to, double value) {
    return smooth(from, peak, value) * (1 - smooth(peak, to, value));
}

inline float wave(double turns) {
    return float(std::sin(turns * 2 * std::numbers::pi));
}

/// A level direction; a turn of 0 is +z.
inline QVector3D around(double turns) {
    return {wave(turns), 0, wave(turns + 0.25)};
}

template <typename Value>
    requires requires(Value value) { value * 1.0F; }
Value blend(const Value& from, const Value& to, float share) {
    return from + (to - from) * share;
}

/// The art's own random stream, in floats. One seed always gives the same shapes.
class Dice {
public:
    explicit Dice(int seed) : m_random(std::uint64_t(seed), Random::Stream::Cosmetic) {}

    float between(float low, float high) { return float(m_random.between(low, high)); }
    float about(float spread) { return between(-spread, spread); }
    bool chance(float share) { return m_random.share() < share; }
    QVector3D inBox(float spread) { return {about(spread), about(spread), about(spread)}; }

private:
    Random m_random;
};

} // namespace golem::art
