#pragma once

#include "game/preset/Preset.h"

/// Edits to a preset's lists. `list` is a path such as "attacks" or "levels.0.spawners", and `key` an entry's
/// name or number. The caller keeps each list within its limits.
namespace golem {

/// Why an entry of a Named list cannot be given this name.
Objection objectionToName(const Preset& preset, const std::string& list, const std::string& name);
/// "slam2" for "slam": the first that is free.
std::string nameForCopy(const Preset& preset, const std::string& list, const std::string& key);

/// Last in a Numbered list, with standard values. What it must name is the first that there is.
Preset withEntryAdded(Preset preset, const std::string& list);
/// The copy comes next. In a Named list it needs a `name`.
Preset withEntryCopied(const Preset& preset, const std::string& list, const std::string& key,
                       const std::string& name = {});
/// Whatever named the entry follows.
Preset withEntryRenamed(const Preset& preset, const std::string& list, const std::string& key,
                        const std::string& name);
Preset withEntryMoved(const Preset& preset, const std::string& list, const std::string& key,
                      std::size_t place);
/// A pattern that held nothing else gets the first entry that is left. An entry that had to name it goes too.
Preset withoutEntry(const Preset& preset, const std::string& list, const std::string& key);

} // namespace golem
