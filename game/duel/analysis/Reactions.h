#pragma once

/// What the checker and the inspector's cautions both allow a player, in seconds.
namespace golem {

constexpr double shortestFairWindup = 0.4;
constexpr double reactionToOpening = 0.3;

} // namespace golem
