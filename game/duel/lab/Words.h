#pragma once

#include "game/core/Ticks.h"
#include "game/duel/players/Figures.h"

namespace golem::lab {

/// "0.55 s"
inline std::string lengthText(Tick ticks) {
    return playtest::secondsText(std::round(100 * toSeconds(ticks)) / 100);
}

/// "84 s"
inline std::string wholeSecondsText(Tick ticks) {
    return playtest::secondsText(std::round(toSeconds(ticks)));
}

/// "9 damage"
inline std::string damageText(double damage) {
    return numberText(std::round(100 * damage) / 100) + " damage";
}

/// "1 hit", "2 hits"
inline std::string counted(std::ptrdiff_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace golem::lab
