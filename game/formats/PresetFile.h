#pragma once

#include "game/preset/Preset.h"

#include <QString>

namespace golem {

constexpr int presetLimitMiB = 1;

/// A preset as a built-in or a file holds it.
struct StoredPreset {
    Preset preset;
    QString source;    ///< A built-in's name, a file, or empty if it has neither.
    QByteArray digest; ///< Of the file's very text from which the preset came. Empty if that is not known.
    std::string text;  ///< The file's, with Unix line ends. Empty if there is none.
};

// All of these throw BadInput with the file, the field or line, and the cause.
Preset readPresetFile(const QString& path);
/// Writes every field, or if `original` has a text, that text with only the changes that `preset` has made.
/// The result's preset names its linked files as the new file does.
StoredPreset writePresetFile(const QString& path, const Preset& preset, const StoredPreset& original = {});

/// `source` is a built-in's name or a file; `settings` are the "PATH=VALUE" of --set.
StoredPreset openPreset(const QString& source);
Preset withCommandLineSettings(Preset preset, const Names& settings);
Preset loadPreset(const QString& source, const Names& settings = {});

/// The digest of a file as it is now, whether or not it reads as a preset. Empty if it cannot be read.
QByteArray digestOfPresetFile(const QString& path);

/// The sources that are not built-ins.
Names filesAmong(Names sources);

} // namespace golem
