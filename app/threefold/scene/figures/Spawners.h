#pragma once

#include "app/threefold/scene/Canvas.h"

namespace golem::art::side {

/// A heap of televisions, a tomb or a wardrobe, round the same burning heart. Pieces fall off as it is hurt.
void drawSpawners(Canvas& canvas);

} // namespace golem::art::side
