#pragma once

#include "game/duel/models/FightFrame.h"

#include <QString>

#include <functional>

namespace golem {

/// How often the player met an attack, by name, before this fight.
using TimesSeen = std::function<int(const std::string&)>;

/// The line at the top of the HUD.
QString statusOf(const FightFrame& frame, const TimesSeen& timesSeen);

} // namespace golem
