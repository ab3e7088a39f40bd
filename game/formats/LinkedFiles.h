#pragma once

#include "game/preset/Preset.h"

#include <QString>

/// The files that a preset names in its File fields, such as its boss's model.
namespace golem {

/// The real folder of `file`, which need not exist yet.
std::string folderOfFile(const QString& file);

/// The absolute path of what the field at `path` names. Empty if it is null.
QString linkedFile(const Preset& preset, const std::string& path);
/// What such a field must hold to name `file`.
std::string linkTo(const Preset& preset, const QString& file);

/// The same preset, naming the same files from `folder`.
Preset relinked(Preset preset, const std::string& folder);
/// From the folder of `other`, and in its words where the two name the same file.
Preset relinkedLike(Preset preset, const Preset& other);
/// As it must be written into `file`.
inline Preset relinkedFor(Preset preset, const QString& file) {
    return relinked(std::move(preset), folderOfFile(file));
}

} // namespace golem
