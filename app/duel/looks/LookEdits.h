#pragma once

#include "app/duel/looks/ClipPlan.h"

/// Edits to a duel's looks. Each preset given must have no problems.
namespace golem {

/// With that file as its boss, and a first guess at everything else, which is stored so that exports need no
/// model. What was chosen for another model is dropped. `skeleton` is null if the file could not be read.
Preset withModel(Preset preset, const QString& file, const art::Skeleton* skeleton);

/// With the clip's name and all its marks.
Preset withAttackClip(Preset preset, const std::string& attack, const Character& character,
                      const AttackClip& played);

/// The seconds over which each part of an attack's clip is stretched, while the boss has all its health.
std::array<double, markPaths.size()> phaseLengths(const Preset& preset, const std::string& attack);
/// "0.50× speed", or why there is no such figure.
QString playbackRate(const AttackClip& played, std::size_t part, double phaseLength);

/// With the windup, strike and recovery at which the clip plays at its own speed, as nearly as the rules
/// allow.
Preset withTimingsFromClip(Preset preset, const std::string& attack, const AttackClip& played);

} // namespace golem
