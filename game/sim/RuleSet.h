#pragma once

#include <cstdint>

namespace golem {

/// Which rules a preset or a fight is for. Files call it the "mode".
enum class RuleSet : std::uint8_t { Duel, Threefold };

} // namespace golem
