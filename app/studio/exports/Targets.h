#pragma once

#include "game/preset/Preset.h"

#include <QString>

class QWidget;

/// The files that a preset exports to on each save. A preset may come from anyone, so its list alone never
/// permits a write: this user must have chosen that file for that preset, and nothing else have changed it.
namespace golem {

/// Relative to the preset's file.
Names exportTargets(const Preset& preset);
/// The entry for `file` in that list.
std::string targetFor(const QString& presetFile, const QString& file);

/// Writes a file that the user chose, which permits later refreshes. `presetFile` may be empty. Throws
/// BadInput.
void writeExport(const QString& presetFile, const QString& file, const std::string& text);

/// Asks about the targets that are not permitted yet, and reports those that fail. Returns how many are
/// current.
int refreshExports(QWidget& window, const Preset& preset, const QString& presetFile);

} // namespace golem
