#pragma once

#include "game/core/Ticks.h"

#include <QString>

namespace golem {

/// "1:04.2"
inline QString clockText(Tick tick) {
    const int tenths = tick * 10 / ticksPerSecond;
    return QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace golem
