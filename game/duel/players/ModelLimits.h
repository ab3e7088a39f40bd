#pragma once

#include "game/duel/players/Batch.h"

namespace golem::playtest {

/// Sets `beyondModel` on each attack that keeps hitting in `result`, that `perfect` avoids, and that a
/// person's judgement cannot answer even with no delay or error. Throws OutOfTicks.
void markModelLimits(const Preset& preset, const Batch& batch, BatchResult& result, const Work& work,
                     TickBudget& budget);

/// runBatch(), with the model's limits marked as far as a second or so of work allows.
BatchResult predict(const Preset& preset, const Batch& batch, const Work& work = {});

/// A sentence for each attack that is marked.
Names modelLimitNotes(const BatchResult& result);

} // namespace golem::playtest
