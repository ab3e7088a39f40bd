#pragma once

#include "app/threefold/scene/scenery/Sketch.h"

#include <array>

namespace golem::art::side {

/// The z at which the street ends and the backdrop begins, and the z that the tallest screen shows down to.
constexpr float streetBack = -4.6F;
constexpr float streetFront = 9.4F;
/// The heights between which a flat can be seen.
constexpr float flatFoot = 1.9F;
constexpr float flatHead = 13.5F;

/// All of a level that is only looked at.
struct Scenery {
    Lighting lighting;
    Layer street;
    std::array<Layer, 3> backdrop; ///< Farthest first.
    Layer sky;                     ///< It never moves; its 0 is the middle of the screen.
    Layer smog;
    Colour motes;
    Point wind; ///< Units a second at which the motes drift. Fast ones are drawn as streaks.
};

Scenery buildCity();
Scenery buildDesert();
Scenery buildHouse();

/// Bands of colour, each at its height, from the foot of the sky up.
void drawSky(Sketch& sketch, std::initializer_list<std::pair<float, unsigned>> bands);
void drawStars(Sketch& sketch, float lowest, int count, Colour colour);
Layer buildSmog(Colour colour, float opacity);

} // namespace golem::art::side
