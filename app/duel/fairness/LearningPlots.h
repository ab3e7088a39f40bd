#pragma once

#include "game/duel/analysis/HitLog.h"
#include "game/duel/players/BatchResult.h"

#include <functional>

/// The three measures of learnability, each with a person's attempts laid over the prediction.
namespace golem {

class Plot;

struct Learning {
    const playtest::BatchResult& predicted;
    const std::vector<Attempt>& logged; ///< Oldest first.
    std::function<void(playtest::Example)> watch;
};

void plotHitsBySeen(Plot& plot, const Learning& learning);
void plotDeaths(Plot& plot, const Learning& learning);
void plotProgress(Plot& plot, const Learning& learning);

} // namespace golem
