#pragma once

#include "game/core/Vec2.h"

#include <cstdint>

namespace golem {

/// SplitMix64 with our own distributions: the standard library's differ between platforms.
class Random {
public:
    /// Streams of one seed are independent, so a draw in one never shifts another.
    enum class Stream : std::uint8_t { Pattern, Hazards, Cosmetic, StandIn, Spawns, Drops, Gaps };

    Random() = default;
    Random(std::uint64_t seed, Stream stream) : m_state(scrambled(scrambled(seed) + std::uint64_t(stream))) {}

    std::uint64_t next() { return scrambled(m_state += 0x9E3779B97F4A7C15ULL); }

    /// From 0 up to but not including 1.
    double share() { return double(next() >> 11) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * share(); }
    int below(int bound) { return int(share() * bound); }

    Vec2 inUnitDisc() {
        for (;;) {
            const Vec2 point{between(-1, 1), between(-1, 1)};
            if (dot(point, point) <= 1)
                return point;
        }
    }

    bool operator==(const Random&) const = default;

private:
    static constexpr std::uint64_t scrambled(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state = 0;
};

} // namespace golem
