#pragma once

#include "game/core/Ticks.h"

/// Times as the frames of a designer's engine.
namespace golem {

/// Halves round up.
int nearestFrames(double seconds, double frameRate);

/// The frames that lie wholly within these ticks, so that a press on any of them is in time. Its length is
/// 0 or less if there is none.
Span wholeFramesIn(Span ticks, double frameRate);

/// One length of time in all its spellings.
struct Timing {
    double seconds = 0;
    Tick ticks = 0;
    int frames = 0;

    /// A field's, to the nearest frame.
    static Timing ofSeconds(double seconds, double frameRate);
    static Timing ofTicks(Tick ticks, int frames);
};

} // namespace golem
