#pragma once

#include "game/preset/Preset.h"

#include <QString>

namespace golem {

/// One draft in a recovery file. Unlike a preset file, it can hold a preset that has problems.
struct UnsavedEdits {
    QString source; ///< A built-in's name, a file, or empty.
    Preset preset;
    QByteArray digest; ///< Of the file's text that they were made against. Empty if that is not known.
    std::map<std::string, std::string> savedPaths; ///< For each entry that the text has too, its path there.
};

// Both throw BadInput with the file and the cause. The list is never empty, and ends with what was shown.
void writeUnsavedEdits(const QString& path, const std::vector<UnsavedEdits>& drafts);
std::vector<UnsavedEdits> readUnsavedEdits(const QString& path);

} // namespace golem
