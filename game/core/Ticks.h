#pragma once

#include <cstdint>

namespace golem {

/// A moment in a fight, counted from 0, or a length of time.
using Tick = std::int32_t;

constexpr Tick ticksPerSecond = 120;
constexpr double secondsPerTick = 1.0 / ticksPerSecond;
constexpr Tick longestFight = 60 * 60 * ticksPerSecond;

/// "It has not happened": far enough back that any age computed from it is long over.
constexpr Tick longAgo = -100 * longestFight;

/// Halves round up. The nudge keeps a typed half, such as 0.5125 s, from falling just short in binary.
constexpr Tick toTicks(double seconds) {
    return static_cast<Tick>(seconds * ticksPerSecond + 0.5 + 1e-9);
}

constexpr double toSeconds(double ticks) {
    return ticks / ticksPerSecond;
}

/// The ticks from `begin` up to but not including `end`.
struct Span {
    Tick begin = longAgo;
    Tick end = longAgo;

    constexpr bool covers(Tick tick) const { return begin <= tick && tick < end; }
    constexpr Tick length() const { return end - begin; }
    bool operator==(const Span&) const = default;
};

} // namespace golem
