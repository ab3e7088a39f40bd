#pragma once

#include "app/meshes/shapes/Brush.h"
#include "game/models/FightFrame.h"

namespace golem {
class FightModel;
}

namespace golem::art {

/// The colours that carry meaning.
struct Palette {
    Colour danger = rgb(0xff2463);
    Colour opening = rgb(0xffd23e);
    Colour hero = rgb(0x45e0ff);
    Colour ring = rgb(0x6457ff);
    Colour golem = rgb(0x4dffc3);

    /// Danger and opening lie at opposite ends of blue to yellow, which red-green blindness keeps.
    static constexpr Palette colourBlind() {
        return {rgb(0xff5a0a), rgb(0x5cc4ff), rgb(0xffffff), rgb(0x7c7fa8), rgb(0xd8e4e0)};
    }
};

struct Style {
    static Style of(const FightModel& fight);

    Palette palette;
    bool calm = false;       ///< No shake and no flash.
    bool shadowMaps = false; ///< They add to the soft shadows, which are then drawn lighter.
    bool rich = false;       ///< Mist, and more motes.
};

/// A point of light that falls on the floor and the fighters.
struct Lamp {
    Point position;
    Colour colour;
};

/// Toward the warm key light.
constexpr Point toKeyLight(-0.56F, 0.68F, 0.47F);

/// How much of a strip to draw: it ends a little past the arena's edge, not out in the air.
float reachOnPlatform(const Shape& strip, double arenaRadius);

/// All that moves in one frame, in world space. A few big meshes cost far less to draw than many small ones.
struct Picture {
    Mesh solids;
    Mesh ghosts; ///< Solids that are fading.
    Mesh glows;
    Lamp coreLamp;
    Lamp floorLamp;
};

/// What each part of the scene draws from, and into.
struct Canvas {
    const FightFrame& frame;
    const Style& style;
    Picture& picture;
    Brush brush;

    /// Of simulation time.
    double seconds() const { return toSeconds(frame.time); }
    /// The soft shadow of a ball.
    void shadow(Point centre, float radius, float darkness);
};

} // namespace golem::art
