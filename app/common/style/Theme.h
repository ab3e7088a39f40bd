#pragma once

namespace golem {

/// Gives the application its style, palette, font and icon. Call it before making any widget.
void applyTheme();

} // namespace golem
