#pragma once

#include "game/duel/rules/Attack.h"
#include "game/fight/Fight.h"

namespace golem {

enum class Mistake : std::uint8_t {
    TooEarly,          ///< The press on `pressedAt` avoids the hit if it is made `ticks` later.
    TooLate,           ///< Or `ticks` earlier.
    NoTimingWorks,     ///< No shift of the press on `pressedAt` avoids it.
    OnCooldown,        ///< The dodge pressed on `pressedAt` had `ticks` left to wait.
    MidSwing,          ///< The hero's own swing had `ticks` left to run.
    JumpDoesNotAvoid,  ///<
    RollDoesNotAvoid,  ///<
    NoAnswer,          ///< Nothing was tried; the hero stood `units` from its edge.
    Touched,           ///< The boss's body itself hurts.
    Stunned,           ///< An earlier hit left the hero helpless for `ticks` more.
    Healing,           ///< The healing had `ticks` left to run.
    NoStamina,         ///< For the dodge or the guard.
    GuardDoesNotBlock, ///<
    OutsideDrawing,    ///< The hero stood `units` clear of what was drawn.
};

/// What went wrong in one hit.
struct Lesson {
    Mistake mistake = Mistake::NoAnswer;
    duel::Hit hit;
    Button button = Button::Dodge;
    Tick pressedAt = 0;
    Tick ticks = 0;
    double units = 0;
};

/// Explains a fight's hits. It finds timings by playing the moment again with the press moved, so they are
/// true for any preset.
class Coach {
public:
    explicit Coach(Fight fight);

    const Fight& fight() const { return m_fight; }
    const std::vector<Event>& hits() const { return m_hits; }
    /// `hit` is an index into hits().
    Lesson lessonFrom(std::size_t hit);

private:
    Fight m_fight;
    std::vector<Event> m_hits;
};

} // namespace golem
