#pragma once

#include "game/preset/Preset.h"

#include <QString>

namespace golem {

/// What a recovery file holds. Unlike a preset file, it can hold a preset that has problems.
struct UnsavedEdits {
    QString source; ///< A built-in's name, a file, or empty.
    Preset preset;
};

// Both throw BadInput with the file and the cause.
void writeUnsavedEdits(const QString& path, const UnsavedEdits& edits);
UnsavedEdits readUnsavedEdits(const QString& path);

} // namespace golem
