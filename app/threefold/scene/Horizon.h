#pragma once

#include "app/threefold/scene/Lens.h"

#include <array>

namespace golem::art::side {

/// How far up the screen the layers so far are solid. Software rendering pays for hidden pixels too, so what
/// a further layer has below that is left out.
class Horizon {
public:
    /// It begins at the floor's far edge, at this z.
    Horizon(const Lens& lens, float floorBack);

    /// `layer` is opaque, and nearer than any that follows.
    void raiseBy(const Mesh& layer, const Mesh& restOfIt);
    /// Drops hidden faces, and shortens upright rectangles. Other shapes stay whole, or they would crack
    /// apart.
    void addVisible(const Mesh& layer, Mesh& into) const;

private:
    /// So many that no gap of more than a pixel or two lies between two.
    static constexpr int columns = 1280;

    struct Bounds {
        float left = columns;
        float right = 0;
        float top = 0;
        float middle = 0; ///< Its corners' mean height.
    };

    /// In columns from the left, and shares of the screen's height from the bottom.
    QVector2D seen(const Vertex& corner) const;
    Bounds boundsOf(std::span<const Vertex> face) const;
    float lowestBetween(float left, float right) const;
    bool raiseByFace(std::span<const Vertex> face);
    void addRectangle(std::span<const Vertex> face, Mesh& into) const;

    const Lens& m_lens;
    std::array<float, columns> m_heights{};
    std::array<float, columns> m_feet{}; ///< Of the face in hand.
};

} // namespace golem::art::side
