#pragma once

#include "game/preset/Preset.h"

#include <QString>

/// The weights of a table, as chances.
namespace golem {

/// 0 while the whole table is zero.
double shareOfWeight(const Preset& preset, const std::string& path);
/// "12.5 %". Only what never comes reads 0, and only what always comes reads 100.
QString chanceText(double share);

} // namespace golem
