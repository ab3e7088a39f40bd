#pragma once

#include "game/formats/PresetFile.h"

#include <memory>

namespace golem {

using Snapshot = std::shared_ptr<const Preset>;

/// Where a preset came from, and what is known to be there.
struct Origin {
    Origin() = default;
    explicit Origin(const StoredPreset& stored);

    // At most one of these two is set.
    QString filePath;
    QString builtInName;
    Snapshot saved;        ///< As opened, reloaded or last saved.
    QByteArray digest;     ///< Of the file's text that edits are made against. Empty if that is not known.
    std::string text;      ///< Of the file, which reads as `saved`. A save changes it as little as it can.
    Snapshot launched;     ///< With --set applied, until it is saved or reloaded.
    int reloads = 0;       ///< How many changes by other programs were taken in.
    int revision = 0;      ///< The last of those that the file includes.
    bool guessed = false;  ///< `saved` only stands in for a text that was not there when edits were restored.
    bool onlyCopy = false; ///< The file has gone, or no longer reads.
    bool borrowed = false; ///< It came with a replay, and has not been saved.

    const QString& source() const { return filePath.isEmpty() ? builtInName : filePath; }
};

/// A preset with the origin that it is an edit of. Each undo step holds one, so no step can be saved as an
/// edit of another file, or of a text that it has not seen.
struct Draft {
    Snapshot preset;
    std::shared_ptr<Origin> origin; ///< Shared by the steps.
    int revision = 0;               ///< The last of the origin's reloads that it includes.

    /// Whether a reload would drop anything.
    bool edited() const { return origin->guessed || *preset != *origin->saved; }
    bool modified() const { return edited() || origin->onlyCopy; }
    /// Whether it holds more than starting the program again would give.
    bool needsRecovery() const { return modified() && !(origin->launched && *preset == *origin->launched); }
    /// The digest of the only text that it may replace unasked. Empty if there is none, as after undoing a
    /// reload.
    QByteArray editedAgainst() const { return revision == origin->revision ? origin->digest : QByteArray(); }
};

} // namespace golem
