#pragma once

#include "game/preset/Preset.h"

/// Edits that build an encounter up: the order of a pattern, choices, hits and openings.
namespace golem {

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

/// Nothing if the stage has all the choices that it can hold.
std::optional<Preset> withChoiceAdded(Preset preset, const std::string& attack, int stage);
/// A copy of the attack's last hit, a little later, with the strike made longer if it has to be.
Preset withHitAdded(Preset preset, const std::string& attack);
/// The least that the attack's strike can be, in seconds, for its hits and its advance to begin within it.
double shortestStrike(const Preset& preset, const std::string& attack);

Preset withOpeningAfter(Preset preset, const std::string& attack, bool opens);

} // namespace golem
