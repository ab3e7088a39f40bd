#pragma once

#include "game/duel/analysis/TesterResults.h"

#include <QString>

namespace golem {

struct HitLogFile {
    std::vector<Attempt> pieces; ///< For joinPieces().
    int unreadLines = 0;         ///< Damaged, or from a newer release. They stay in the file.
};

// The file is JSON Lines, and grows only at its end. Several programs can share it.
// All of these throw BadInput naming the file.

/// A file that does not exist is empty.
HitLogFile readHitLog(const QString& path);
/// By its suffix, or its first line. It throws nothing.
bool isHitLog(const QString& path);
/// A hit log that a tester has sent. It must exist, and hold at least one line that can be read.
ResultsFile readResults(const QString& path);
void writeResults(const QString& path, std::span<const Attempt> attempts);
/// Returns the bytes added.
qint64 appendToHitLog(const QString& path, const Attempt& piece);
void eraseFromHitLog(const QString& path, const std::string& tester);

/// One meeting a row. Attempts are numbered for each tester and tuning.
std::string hitLogCsv(std::span<const Attempt> attempts);

} // namespace golem
