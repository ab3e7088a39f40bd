#pragma once

#include "app/play/scene/SceneLight.h"
#include "app/play/scene/Style.h"
#include "app/play/scene/shapes/Brush.h"
#include "game/duel/models/FightFrame.h"

namespace golem::art {

/// How much of a strip to draw: it ends a little past the arena's edge, not out in the air.
float reachOnPlatform(const Shape& strip, double arenaRadius);

/// What moves in one frame and belongs to no rig, in world space: ruins, debris, cloth and light.
struct Picture {
    Mesh solids;
    Mesh ghosts;     ///< Solids that are fading.
    Mesh floorGlows; ///< Shadows and marks, under the hazards.
    Mesh glows;      ///< What is in the air, over them.
    Lamp coreLamp;
    Lamp floorLamp;
};

/// What each part of the scene draws from, and into.
struct Canvas {
    const FightFrame& frame;
    const Style& style;
    Picture& picture;
    Brush brush;

    /// The same, with a brush that draws into `glows`.
    Canvas into(Mesh& glows) const { return {frame, style, picture, Brush(glows, brush.view())}; }
    /// Of simulation time.
    double seconds() const { return toSeconds(frame.time); }
    /// The soft shadow of a ball.
    void shadow(Point centre, float radius, float darkness);
};

} // namespace golem::art
