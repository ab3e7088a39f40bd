#pragma once

#include "game/preset/Preset.h"

/// Edits that build an encounter up: new attacks, the order of a pattern, and openings.
namespace golem {

/// A fair attack of that kind, last in the list and in no pattern yet.
Preset withAttackAdded(Preset preset, const std::string& kind, const std::string& name);

/// An entry of a stage's pattern, or the gap just before it.
struct PatternPlace {
    int stage = 0;
    int slot = 0;

    bool operator==(const PatternPlace&) const = default;
};

const Names& patternIn(const Preset& preset, int stage);

// These three return nothing if a pattern would be left empty, or pass its limit.
std::optional<Preset> withAttackInserted(Preset preset, const std::string& attack, PatternPlace before);
std::optional<Preset> withPatternEntryRemoved(Preset preset, PatternPlace entry);
std::optional<Preset> withPatternEntryMoved(const Preset& preset, PatternPlace entry, PatternPlace before);

Preset withOpeningAfter(Preset preset, const std::string& attack, bool opens);

} // namespace golem
