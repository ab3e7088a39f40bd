#pragma once

#include "game/duel/rules/Attack.h"
#include "game/preset/FieldBuilder.h"

/// The fields that change only how a duel looks.
namespace golem::duel {

fields::Fields bossLookFields();
fields::Fields attackLookFields();
fields::Fields hitLookFields();

/// What `looks` gives the attack of this name, or its hit `part`, or else `usual`.
Pose poseIn(const Preset& looks, const std::string& attack, Pose usual);
Look lookIn(const Preset& looks, const std::string& attack, int part, Look usual);

} // namespace golem::duel
