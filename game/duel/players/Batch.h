#pragma once

#include "game/core/TickBudget.h"
#include "game/duel/players/BatchResult.h"
#include "game/fight/FightLog.h"
#include "game/fight/StandInKind.h"

namespace golem::playtest {

constexpr int mostFights = 10'000'000;
constexpr int mostAttempts = 1000;

/// `fights` fresh players, each of whom makes `attempts` attempts and learns through them.
struct Batch {
    StandInKind player = StandInKind::Regular;
    int fights = 1000;
    int attempts = 1;
    std::uint64_t seed = 1;
    Tick timeLimit = longestFight;
    bool flawless = false; ///< In place of `player`: a person's judgement with no delay, error or lapse.

    bool operator==(const Batch&) const = default;
};

/// The result is the same for any number of jobs, and memory does not grow with the fights.
/// Throws BadInput if the preset does not compile.
BatchResult runBatch(const Preset& preset, const Batch& batch, const Work& work = {});
/// The same within a budget, of which one player may take a quarter. Throws OutOfTicks.
BatchResult runBatch(const Preset& preset, const Batch& batch, const Work& work, TickBudget& budget);

/// Plays one of that batch's fights again, to be watched.
FightLog logOf(const Preset& preset, const Batch& batch, FightId fight);

} // namespace golem::playtest
