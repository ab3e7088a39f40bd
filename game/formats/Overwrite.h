#pragma once

#include "game/preset/Value.h"

#include <QString>

#include <cstdint>

namespace golem {

/// Presets and replays are guarded. A JSON export is Other, since it can be made again.
enum class FileKind : std::uint8_t { Preset, Replay, Other };

/// Told by its text, so a preset with a typo, or with any name, is still one. Other if there is no such file.
FileKind kindOfFile(const QString& path);

/// For a command's output, unless it was given --force. Throws BadInput if `path` is one of the files that
/// the command reads, or if it is a preset or a replay and `writing` is another kind.
void refuseToOverwrite(const QString& path, FileKind writing, const Names& filesRead = {});

} // namespace golem
