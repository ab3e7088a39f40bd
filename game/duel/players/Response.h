#pragma once

#include "game/duel/players/Footwork.h"

namespace golem::playtest {

/// How a person means to get past a volley, judged by eye and before any error of timing.
struct Response {
    std::optional<Button> press; ///< A jump, a roll or a guard. With none, it is a walk.
    Tick at = 0;
    Vec2 path; ///< All of a walk, or the direction of a roll.
    Tick heldFor = 1;
};

/// A volley that will hit a hero who stays put.
struct Danger {
    const Telegraph& telegraph;
    Span contact;
    std::span<const Telegraph> allInView;
    bool rollFails = false; ///< As far as this person knows.
    int handedness = 1;
};

/// Parries a glint, jumps what is low, steps out of what can be left in time, rolls through the rest, and
/// guards if it cannot.
std::optional<Response> consideredResponse(const Observation& view, const Danger& danger);

/// A roll to one side as the blow comes, whether or not a roll is any use. With no roll, a guard or a step.
Response reflexResponse(const Observation& view, const Danger& danger);

} // namespace golem::playtest
