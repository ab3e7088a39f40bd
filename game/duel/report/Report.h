#pragma once

#include "game/core/Work.h"
#include "game/duel/analysis/TesterResults.h"
#include "game/preset/Preset.h"

namespace golem {

struct ReportRequest {
    Preset preset;
    std::optional<Preset> against; ///< The "before".
    std::uint64_t seed = 1;
    int players = 200;     ///< In each batch; fewer if the fights are very long.
    TesterResults results; ///< Shown beside the prediction, if there are any.
};

/// Throws BadInput if either preset is for Threefold.
void requireDuels(const ReportRequest& request);

/// One HTML page that needs no other file. The same request always gives the same bytes.
/// Throws BadInput unless both presets are duels that compile.
std::string reportHtml(const ReportRequest& request, const Work& work = {});

} // namespace golem
