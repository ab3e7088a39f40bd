#pragma once

#include "game/duel/lab/Differences.h"
#include "game/duel/players/Batch.h"
#include "game/duel/report/Report.h"
#include "game/duel/rules/Tuning.h"
#include "game/preset/Problems.h"

namespace golem::report {

constexpr int attemptsStudied = 5;

/// What the stand-ins made of one preset.
struct Study {
    /// `batch` comes from batchFor().
    Study(const Preset& preset, const playtest::Batch& batch, const Work& work);

    const playtest::AttemptResult& first() const { return learning.attempts.front(); }
    const playtest::AttemptResult& last() const { return learning.attempts.back(); }
    /// The regular stand-in's first attempts.
    const playtest::BatchResult& newcomers() const;
    qsizetype count(playtest::Severity severity) const;
    /// The attacks that were met: the deadliest first, then those that hit most.
    std::vector<int> attacksByDanger() const;

    const Preset& preset;
    duel::Tuning tuning;
    playtest::Batch batch;
    lab::Fairness fairness;
    playtest::BatchResult learning; ///< Of `batch`.
};

/// The regular stand-in's attempts, by as many players as the longer of the request's fights leaves time for.
playtest::Batch batchFor(const ReportRequest& request, const Work& work);

/// A first attempt with the most common result, and as near as can be found to the median length.
FightLog typicalFight(const Study& study, const Work& work);

} // namespace golem::report
