#pragma once

#include "app/play/scene/Style.h"
#include "app/play/scene/shapes/Brush.h"
#include "app/play/scene/shapes/Rods.h"
#include "app/threefold/scene/Lens.h"
#include "game/threefold/models/ThreefoldFrame.h"

namespace golem::art::side {

/// What each moving part of the scene draws from, and into.
struct Canvas {
    const ThreefoldFrame& frame;
    const Style& style;
    const Lens& lens;
    Mesh& figures; ///< They are lit afterwards.
    Brush brush;
    Brush overlay; ///< Nothing hides what it draws.

    /// Of simulation time.
    double seconds() const { return toSeconds(frame.time); }
    bool sees(Vec2 spot, float radius) const { return brush.view().sees(at(spot), radius); }
    /// The warm tint of a fresh hit. It holds for a third of a second, so that quick blows never strobe.
    Tint flash(Tick hurt) const;

    void shadow(Point centre, float radius);
    void healthBar(Point centre, float halfWidth, double share);
    void sparks(Point centre, double age, int seed, float reach, Colour colour);
    /// Smoke that swells, rises and thins over a second.
    void puffs(Point centre, double age, int seed, float reach, Colour colour);
};

/// Flings a figure's faces apart: each, at its own time as `share` goes from 0 to 1, shrinks and drifts
/// toward its own spot within `spread` of `toward`.
void scatter(Mesh& figure, float share, Point toward, float spread, Colour colour);

} // namespace golem::art::side
