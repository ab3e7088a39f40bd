#pragma once

#include "app/play/scene/shapes/Easing.h"
#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// Light to add, and in w how much of what lies behind to hide. One blend mode thus draws glow and shadow.
using Ink = QVector4D;

constexpr Ink light(Colour colour, float strength = 1) {
    return {colour.x() * strength, colour.y() * strength, colour.z() * strength, 0};
}

constexpr Ink veil(Colour colour, float opacity) {
    return light(colour, opacity) + Ink(0, 0, 0, opacity);
}

/// Units above the floor at which marks are drawn, so that the two never flicker.
constexpr float markHeight = 0.025F;

struct Viewpoint {
    Point eye;
    Point forward;
    Point right;
    Point top;
    float slope = 0; ///< The tangent of half the vertical field of view.
    float aspect = 1;

    /// Whether any of a ball might be on screen.
    bool sees(Point centre, float radius) const;
};

/// A circle's plane, and the part of it to draw, in turns.
struct Arc {
    Point centre;
    float from = 0;
    float to = 1;
    Point start{0, 0, 1};
    Point quarter{1, 0, 0};

    static Arc onFloor(Vec2 centre) { return {at(centre, markHeight)}; }
    Point spoke(float turns) const { return start * wave(turns + 0.25) + quarter * wave(turns); }
};

/// Draws translucent shapes with soft edges, each over those before it.
class Brush {
public:
    Brush(Mesh& mesh, const Viewpoint& view) : m_mesh(mesh), m_view(view) {}

    /// An ellipse that fades to its edge.
    void pool(Point centre, Point axis, Point otherAxis, Ink ink);
    void floorPool(Point centre, float radius, Ink ink);
    /// The same, facing the camera.
    void spot(Point centre, float radius, Ink ink);
    /// A spot drawn out between two points.
    void spark(Point from, Point to, float halfWidth, Ink ink);
    /// A line in the air, soft at its sides.
    void streak(Point from, Point to, float halfWidth, Ink fromInk, Ink toInk);
    /// A line along the floor, soft at its sides.
    void stroke(Point from, Point to, float halfWidth, Ink ink);
    /// An arrowhead on the floor, as long as `heading`.
    void chevron(Point tip, Point heading, float halfWidth, Ink ink);
    /// A curved line, soft at its sides.
    void ring(const Arc& arc, float radius, float halfWidth, Ink ink);
    void dashedRing(Arc arc, float radius, float halfWidth, int dashes, Ink ink);
    /// The area between two radii. `lift` raises the outer edge, to make a wall or a cone.
    void band(const Arc& arc, float inner, float outer, Ink innerInk, Ink outerInk, float lift = 0);
    /// A sharp-edged sheet that shades from one side to the other.
    void sheet(Point nearA, Point nearB, Point farA, Point farB, Ink nearInk, Ink farInk);

    const Viewpoint& view() const { return m_view; }

private:
    void disc(const Arc& arc, float radius, Ink middleInk, Ink rimInk);
    void quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);
    /// `across`, at least `halfWidth` long, and longer if the line would be too thin to draw cleanly.
    Point edge(Point position, Point across, float halfWidth) const;

    Mesh& m_mesh;
    const Viewpoint& m_view;
};

} // namespace golem::art
