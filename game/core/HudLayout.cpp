#include "game/core/HudLayout.h"

#include <algorithm>

namespace golem {

HudLayout::HudLayout(double aspect) {
    // The HUD is laid out in pixels of a 1280x720 screen, and shrinks to fit 520 of them across.
    const double down = std::min(1.0 / 720, aspect / 520);
    const double across = down / aspect;
    const bool statusBelowBars = 1 / across < 1080;
    clear = {0, (statusBelowBars ? 122 : 84) * down, 1, 1 - (statusBelowBars ? 146 : 62) * down};
    buttons = {1 - 300 * across, 1 - 130 * down, 1, 1};
    scorePanel = {0.5 - 250 * across, 0.66, 0.5 + 250 * across, 0.66 + 104 * down};
}

bool HudLayout::shows(ScreenPoint point, bool fairArena) const {
    return clear.contains(point) && !buttons.contains(point) && (fairArena || !scorePanel.contains(point));
}

} // namespace golem
