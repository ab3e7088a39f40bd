#pragma once

namespace golem {

/// Slider positions, each from 0 to 1.
struct Volumes {
    double master = 1;
    double music = 1;
    double effects = 1;
};

} // namespace golem
