#pragma once

#include "game/preset/Preset.h"

namespace golem {

/// The text of a preset file, changed no more than it takes to read as `edited`. `text`, with Unix line ends,
/// reads as `saved`, and `edited` has no problems. The comments on a removed entry go with it.
///
/// A base's named entries cannot be removed, renamed or reordered. To do that, `base` gives way to its
/// values. It reads the result back, and throws rather than return a text that says something else.
std::string retyped(const std::string& text, const Preset& saved, const Preset& edited);
/// The comments of `text`, then every field of `edited`.
std::string rewrittenBelowComments(const std::string& text, const Preset& edited);

/// The slots of `wanted` whose values differ in `found`. An absent value counts as the standard one.
std::vector<Slot> slotsThatDiffer(const Preset& wanted, const Preset& found);

} // namespace golem
