#pragma once

#include "app/threefold/scene/Canvas.h"

namespace golem::art::side {

/// A heart, a sword and a curl of mist; and the rings that rise round the hero on taking one.
void drawPickups(Canvas& canvas);
/// A gate with a seal for each spawner. It is barred until they are all lit.
void drawExit(Canvas& canvas);

} // namespace golem::art::side
