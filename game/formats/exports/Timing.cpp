#include "game/formats/exports/Timing.h"

#include <algorithm>
#include <cmath>

namespace golem {
namespace {

constexpr double nudge = 1e-9; // Frames. It keeps a whole or a half from falling just short in binary.

} // namespace

int nearestFrames(double seconds, double frameRate) {
    return int(std::lround(seconds * frameRate + nudge));
}

Span wholeFramesIn(Span ticks, double frameRate) {
    const auto frameHolding = [&](Tick tick) { return int(std::floor(toSeconds(tick) * frameRate + nudge)); };
    // Where frames are shorter than ticks, one that begins within the last tick may be taken up by the next.
    return {int(std::ceil(toSeconds(ticks.begin) * frameRate - nudge)),
            std::min(frameHolding(ticks.end), frameHolding(ticks.end - 1) + 1)};
}

Timing Timing::ofSeconds(double seconds, double frameRate) {
    return {seconds, toTicks(seconds), nearestFrames(seconds, frameRate)};
}

Timing Timing::ofTicks(Tick ticks, int frames) {
    return {std::round(toSeconds(ticks) * 1e6) / 1e6, ticks, frames};
}

} // namespace golem
