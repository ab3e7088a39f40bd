#pragma once

#include "game/core/Work.h"
#include "game/duel/lab/Story.h"
#include "game/fight/FightLog.h"
#include "game/fight/StandInKind.h"

#include <array>
#include <variant>

namespace golem::lab {

/// A part of a fight that is worth watching, and what happens in it.
struct Clip {
    FightLog log; ///< It ends where the clip does.
    Tick begin = 0;
    Story story;
    std::string summary;
};

/// The left side, then the right.
using Pair = std::array<Clip, 2>;

/// A fight for a stand-in who has never seen the boss. The seed is the stand-in's as well as the boss's.
struct StandInSetup {
    StandInKind player = StandInKind::Regular;
    std::uint64_t seed = 1;
    std::optional<StartPoint> start;
};

/// The stand-in's whole fight, up to `timeLimit`.
FightLog playedBy(const StandInSetup& setup, const Preset& preset, Tick timeLimit, const Work& work = {});

/// The whole of a log.
Clip clipOf(FightLog log, Story::Focus focus = Story::Focus::Outcomes);

/// The stand-in, or the recording whose seed, start and inputs are used.
using Performer = std::variant<StandInSetup, FightLog>;

/// Two duels under the same player. Both begin at the attack in which the fights first differ.
/// Throws BadInput if a preset does not compile.
Pair sideBySide(const Preset& before, const Preset& after, const Performer& performer, const Work& work = {});

} // namespace golem::lab
