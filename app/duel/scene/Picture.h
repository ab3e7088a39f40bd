#pragma once

#include "app/play/scene/Style.h"
#include "app/play/scene/shapes/Brush.h"
#include "game/duel/models/FightFrame.h"

namespace golem::art {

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
