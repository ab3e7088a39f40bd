#pragma once

#include <algorithm>
#include <cmath>

namespace golem {

/// Rounded to a millionth, so that ten blows of 0.1 take exactly 1.
inline double healthAfter(double health, double damage) {
    return std::clamp(std::round((health - damage) * 1e6) / 1e6, 0.0, health);
}

} // namespace golem
