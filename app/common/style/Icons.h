#pragma once

#include <QIcon>

#include <cstdint>

namespace golem {

// clang-format off
enum class Icon : std::uint8_t {
    Play, Pause, StepBack, StepForward, Loop, Restart, TakeOver, Invincible, HitShapes, Pin, Replay,
    ZoomIn, ZoomOut, ZoomFit,
    New, Open, Save, Export, Undo, Redo,
    Search, Filter, Reset, Add, Remove, Duplicate, Rename, More, Problem, Expanded, Collapsed, Float, Close, FullScreen,
};
// clang-format on

/// Sharp at any size; it takes the accent colour when checked, and fades when disabled.
QIcon icon(Icon which);
QIcon icon(Icon which, const QColor& colour);

} // namespace golem
