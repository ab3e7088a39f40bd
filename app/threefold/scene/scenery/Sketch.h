#pragma once

#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Rods.h"
#include "app/threefold/scene/scenery/Layer.h"

#include <string_view>

namespace golem::art::side {

/// Bricks, planks, paving or windows, which the shader draws at no cost in triangles.
/// Where it crosses a tile's end, the tile must hold a multiple of 12 cells.
struct Tiling {
    QVector2D cell;    ///< Units.
    QVector2D joint;   ///< Shares of a cell.
    float stagger = 0; ///< Cells by which each row is moved along.
    float variety = 0; ///< How much cells differ in shade. Below 0, they are windows, lit this brightly.
    float wobble = 0;  ///< Rows by which the rows wander.
};

/// A rectangle facing the camera.
struct Patch {
    float left = 0;
    float bottom = 0;
    float right = 0;
    float top = 0;

    Patch grown(float by) const { return {left - by, bottom - by, right + by, top + by}; }
    Point middle(float z) const { return {(left + right) / 2, (bottom + top) / 2, z}; }
};

/// Air that a layer sinks into toward its foot.
struct Fog {
    Colour colour;
    float amount = 0; ///< At `foot`; there is none from `head` up.
    float foot = 2;
    float head = 7;
};

/// Draws one tile of a layer.
class Sketch {
public:
    /// Walls and floors are cut into pieces of about `step` units, for lanterns to shade.
    explicit Sketch(float step = tileWidth) : m_step(step) {}

    /// What follows is drawn about this origin.
    void moveTo(Point origin, Point degrees = {}, float scale = 1);

    void add(const Mesh& mesh, const QMatrix4x4& place = {}, const Tiling& tiling = {});
    /// Convex, and turned to face the camera or the sky.
    void shape(Polygon corners, Paint paint, const Tiling& tiling = {});
    void wall(Patch patch, float z, Paint paint, const Tiling& tiling = {});
    /// The patch's bottom and top are its far and near z.
    void floor(Patch patch, float y, Paint paint, const Tiling& tiling = {});
    void box(Patch front, float back, float z, Paint paint, const Tiling& tiling = {});
    /// A wall that shades from its foot to its head, and needs no light.
    void gradient(Patch patch, float z, Colour foot, Colour head);
    void oval(Point centre, float halfWidth, float halfHeight, Paint paint, int sides = 10);
    void line(Point from, Point to, float halfWidth, Paint paint);
    /// Capitals of straight strokes, centred on `centre`.
    void write(std::string_view words, Point centre, float height, Paint paint);

    void lantern(Point position, Colour colour, float reach);
    void halo(Point centre, float halfWidth, float halfHeight, Ink ink);
    /// A halo that Low leaves out, along any two axes.
    void haze(Point centre, Point axis, Point otherAxis, Ink ink);

    Layer finished(Lighting lighting = {}, Fog fog = {}) const;

private:
    struct Tiled {
        QVector2D cell;
        Tiling tiling;
    };

    void grid(Point corner, Point along, Point across, Paint paint, const Tiling& tiling);
    void glow(Mesh& into, Point centre, Point axis, Point otherAxis, Ink ink) const;

    float m_step;
    QMatrix4x4 m_place;
    Mesh m_solids, m_glows, m_haze;
    std::vector<Tiled> m_tilings; ///< For each corner of the solids.
    std::vector<Lantern> m_lanterns;
};

/// A paint that needs no light.
constexpr Paint lit(unsigned hex) {
    return {rgb(hex), 1};
}

} // namespace golem::art::side
