#pragma once

#include "game/duel/rules/Attack.h"
#include "game/preset/FieldBuilder.h"

/// The fields that change only how a duel looks.
namespace golem::duel {

/// The built-in bodies and places, in the order of their names in `boss.look` and `arena.look`.
enum class BodyLook : std::uint8_t { Golem, Jailer, Oracle, Dancer, Titan };
enum class ArenaLook : std::uint8_t { Ruins, Furnace, Temple, Snow, Summit };

fields::Fields arenaLookFields();
fields::Fields bossLookFields();
fields::Fields attackLookFields();
fields::Fields hitLookFields();

/// Golem if a model takes its place.
BodyLook bodyLookIn(const Preset& looks);
ArenaLook arenaLookIn(const Preset& looks);

/// What `looks` gives the attack of this name, or its hit `part`, or else `usual`.
Pose poseIn(const Preset& looks, const std::string& attack, Pose usual);
Look lookIn(const Preset& looks, const std::string& attack, int part, Look usual);

} // namespace golem::duel
