#pragma once

/// What the checker and the inspector's cautions both allow a player, in seconds.
namespace golem {

constexpr double shortestFairWindup = 0.4;
constexpr double reactionToOpening = 0.3;
// With a timing error of 36 ms, windows of these lengths are missed about half and a tenth of the time.
constexpr double narrowestFairWindow = 0.05;
constexpr double roomyWindow = 0.12;

} // namespace golem
