#pragma once

#include <cstdint>
#include <string_view>

namespace golem {

constexpr std::uint32_t fnv1aOfNothing = 2166136261U;

/// 32-bit FNV-1a, carried on from `hash`. Users' files hold its results, so it cannot change.
constexpr std::uint32_t fnv1a(std::string_view text, std::uint32_t hash = fnv1aOfNothing) {
    for (const char byte : text)
        hash = (hash ^ std::uint8_t(byte)) * 16777619U;
    return hash;
}

} // namespace golem
