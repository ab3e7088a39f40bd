#pragma once

#include "app/duel/scene/effects/Sector.h"

#include <vector>

/// Any Shape, drawn on the floor.
namespace golem::art {

using Outline = std::vector<Point>;

/// Closed: its last point is its first. It leaves out a ring's hole.
Outline outlineOf(const Shape& shape);
/// Of all the floor that a shape crosses between two places: their convex hull.
Outline sweptOutline(const Shape& first, const Shape& last);

/// The outline must be convex.
void drawFill(Brush& brush, const Outline& outline, Ink ink);
/// `share` of it, from its origin outward.
void drawFill(Brush& brush, const Shape& shape, Ink nearInk, Ink farInk, float share = 1);
void drawRim(Brush& brush, const Outline& outline, float halfWidth, Ink ink);
void drawWall(Brush& brush, const Outline& outline, float height, Ink footInk, Ink topInk);
void drawHatching(Brush& brush, const Outline& outline, Ink ink);

/// A wall of light as tall as `height`, with a wake behind it on the floor.
void drawFront(Brush& brush, const Arc& arc, float inner, float outer, float height, Colour colour,
               float strength);

/// A spot within the shape: `along` runs from its origin to its far end, and `across` from side to side.
Point spotIn(const Shape& shape, float along, float across);

} // namespace golem::art
