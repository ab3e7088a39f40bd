#pragma once

#include "game/formats/EventDigest.h"

#include <QString>

namespace golem {

constexpr int replayLimitMiB = 32;

/// A `*.golem-replay` file. `Fight(replay.log)` plays it again, and `firstDivergence` checks the outcome.
struct Replay {
    FightLog log;
    std::vector<EventDigest> digests; ///< Of the fight as it was recorded.
};

// These throw BadInput with the file, the line and the cause.
Replay readReplayFile(const QString& path);
/// Writes the fight's whole log, wherever its position is.
void writeReplayFile(const QString& path, const Fight& fight);

} // namespace golem
