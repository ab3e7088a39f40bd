#pragma once

#include "app/threefold/scene/Canvas.h"

#include <QVariantList>

namespace golem::art::side {

/// Hurt shapes as rings and hit shapes as discs, coloured by layer; and each enemy's two radii, dashed.
void drawOverlay(Canvas& canvas);

/// What each of its marks means: a map of `colour`, `mark`, `name` and `finds`.
QVariantList overlayLegend();

} // namespace golem::art::side
