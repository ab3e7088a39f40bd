#pragma once

#include "game/preset/Preset.h"

#include <QString>

namespace golem {

constexpr int presetLimitMiB = 1;

// All of these throw BadInput with the file, the field or line, and the cause.
Preset readPresetFile(const QString& path);
void writePresetFile(const QString& path, const Preset& preset);

/// `source` is a built-in's name or a file; `settings` are the "PATH=VALUE" of --set.
Preset loadPreset(const QString& source, const Names& settings = {});

} // namespace golem
