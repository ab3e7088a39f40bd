#pragma once

#include "game/duel/lab/Clip.h"
#include "game/duel/rules/Tuning.h"

#include <span>

namespace golem::duel {
struct Tuning;
}

namespace golem::lab {

/// One of the five rules, and the moment of Trial that shows it.
struct Trick {
    std::string_view id; ///< For --trick.
    std::string_view title;
    std::string_view sentence;
    std::string_view rule; ///< The path of its switch.
    StandInSetup setup;
    Story::Focus focus = Story::Focus::Outcomes;
    /// Finds the moment in a fight.
    Span (*moment)(const Beats& fight) = nullptr;
    /// A line on what happened in it.
    std::string (*summary)(const Beats& moment, const Story& story, const duel::Tuning& tuning) = nullptr;
};

std::span<const Trick> tricks();
/// Its place in tricks(). Throws BadInput, listing the ids.
int trickNamed(std::string_view id);

/// Trial without the rule, then with all five.
Pair stage(const Trick& trick);

/// The beats that begin within a clip.
Beats beatsIn(const Clip& clip);

/// A clip's fight for a person: from the same start, with the hero's damage doubled to keep it short.
FightLog toPlay(const Clip& clip);

} // namespace golem::lab
