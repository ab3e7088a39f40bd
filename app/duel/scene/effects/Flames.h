#pragma once

#include "app/play/scene/Style.h"
#include "app/play/scene/shapes/Brush.h"
#include "game/duel/rules/Attack.h"

/// Fire and other raw elements, with hard facets like everything else.
namespace golem::art {

/// `look` is one of those that suit any shape.
Colour colourOf(duel::Look look, const Palette& palette);

/// One tongue, from `foot` to `foot + rise`.
void drawFlame(Brush& brush, Point foot, Point rise, float halfWidth, Colour colour, float opacity);
/// A gem of light that turns with its `age`, in seconds.
void drawOrb(Brush& brush, Point centre, float radius, double age, Colour colour);

} // namespace golem::art
