#pragma once

#include "game/preset/Value.h"

#include <cmath>

namespace golem::playtest {

/// "0.35 s"
inline std::string secondsText(double seconds) {
    return numberText(std::round(seconds * 1000) / 1000) + " s";
}

/// "62%"
inline std::string percentText(double share) {
    return numberText(std::round(share * 100)) + '%';
}

/// "+12 points", for a change in a share.
inline std::string pointsText(double change) {
    const double points = std::round(std::abs(change) * 100);
    return (change < 0 && points > 0 ? "-" : "+") + numberText(points) + (points == 1 ? " point" : " points");
}

} // namespace golem::playtest
