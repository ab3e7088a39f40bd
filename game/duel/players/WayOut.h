#pragma once

#include "game/duel/players/Footwork.h"

namespace golem::playtest {

/// A hero who begins nothing more: it ends a roll, and stands.
Course standing(const Observation& view);

/// Walks along `heading` through `span`.
Course straight(const Observation& view, Vec2 heading, Span span);

/// Units that the hero can go along `heading` before it meets the boss's body.
double roomBeforeBoss(const Observation& view, Vec2 from, Vec2 heading);

/// A straight walk to clear floor, with a little to spare.
struct WayOut {
    Vec2 heading;
    Span span;
    Tick outBy = 0;     ///< When it crosses the edge.
    bool inTime = true; ///< Nothing meets the hero on the way.
};

/// The shortest that begins at `start` and leaves all harm that begins before `before`; one that is in time,
/// if there is any. `handedness` is 1 or -1, and decides between mirror images.
std::optional<WayOut> wayOut(const Observation& view, const Forecast& forecast, Tick start, Tick before,
                             int handedness);

/// `input`, but steered round whatever would meet the hero before `before` for walking so.
Input aroundHazards(const Observation& view, const Forecast& forecast, Input input, Tick before);

} // namespace golem::playtest
