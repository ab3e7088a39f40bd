#pragma once

#include "app/duel/scene/Picture.h"

/// Particles whose whole flight is a function of their age, so that they can be scrubbed.
namespace golem::art {

struct Burst {
    Point centre;
    double age = 0; ///< Seconds.
    int seed = 0;
    float size = 1; ///< About how far it reaches, in units.
    int count = 8;
};

/// Stone chips that fly up, fall and sink away.
void drawShards(Canvas& canvas, const Burst& burst, std::optional<Colour> colour = {});
/// Puffs that roll out along the floor.
void drawDust(Canvas& canvas, const Burst& burst);
void drawSparks(Canvas& canvas, const Burst& burst, Colour colour);
/// Glowing fissures in the floor, which cool.
void drawFissures(Canvas& canvas, const Burst& burst, Colour colour);
/// One of a few rocks, about `radius` across each way. With no colour, it is of the floor's stone.
void drawRock(Canvas& canvas, Point centre, float radius, Point degrees, int seed,
              std::optional<Colour> colour = {});

} // namespace golem::art
