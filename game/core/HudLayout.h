#pragma once

namespace golem {

/// Width over height. Without a window, the screen is taken to be this.
constexpr double defaultAspect = 16.0 / 9;

/// In shares of the screen, from its top left.
struct ScreenPoint {
    double x = 0;
    double y = 0;
};

struct ScreenRect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    bool contains(ScreenPoint point) const {
        return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    }
};

/// Where the HUD lies at its normal scale.
struct HudLayout {
    explicit HudLayout(double aspect = defaultAspect);

    /// Whether a player can see this point: it is on screen and under no part of the HUD.
    bool shows(ScreenPoint point, bool fairArena) const;

    ScreenRect clear;      ///< Between the bars and status above, and the hints below.
    ScreenRect buttons;    ///< They reach into its bottom right corner.
    ScreenRect scorePanel; ///< Only in an unfair arena: it lies over the floor that attacks cross.
};

} // namespace golem
