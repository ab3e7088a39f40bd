#pragma once

namespace golem::threefold {

constexpr int highestScore = 999'999'999;

/// What the hero carries from level to level, besides health.
struct Progress {
    int level = 0; ///< Counted from 0.
    int score = 0;
    int blades = 0; ///< Stronger-blade pickups in effect.
    int mists = 0;  ///< Longer-mist pickups in effect.

    bool operator==(const Progress&) const = default;
};

} // namespace golem::threefold
