#pragma once

#include "app/duel/scene/Picture.h"

namespace golem::art {

/// The glowing edge of the arena, which flashes with each hit and opening.
void drawArenaRing(Canvas& canvas, float glow);
/// Banks of it drift round the platform, behind the scenery.
void drawMist(Canvas& canvas, Colour colour);

/// Embers, sand, snow or rain.
struct Flurry {
    float count = 0; ///< At Low quality.
    Point velocity;  ///< Units a second.
    Ink ink;
    float size = 0.08F;
    float sway = 0.5F; ///< Units.
    float blur = 0;    ///< Seconds of its flight that each speck is drawn out over.
};

void drawFlurry(Canvas& canvas, const Flurry& flurry);

} // namespace golem::art
