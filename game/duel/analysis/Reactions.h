#pragma once

/// What the checker and the inspector's cautions both allow a player. Times are in seconds.
namespace golem {

constexpr double shortestFairWindup = 0.4;
constexpr double reactionToOpening = 0.3;
// With a timing error of 36 ms, windows of these lengths are missed about half and a tenth of the time.
constexpr double narrowestFairWindow = 0.05;
constexpr double roomyWindow = 0.12;

/// A guard that stops less than this share of a blow is no answer to it.
constexpr double leastUsefulGuard = 0.5;

} // namespace golem
