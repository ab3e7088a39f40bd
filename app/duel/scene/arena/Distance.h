#pragma once

#include "app/play/scene/shapes/Brush.h"

namespace golem::art {

inline float skyRadius(float arenaRadius) {
    return 14 * (arenaRadius + 10);
}

/// Paints what is too far off to be lit: opaque, with its light and haze in its colours. Paint the nearest
/// first, so that little is drawn twice.
struct Distance {
    struct Stop {
        float height = 0; ///< As a share of the sky's radius.
        Colour colour;
    };

    /// `shape`, shaded. The share `hazy` of it is lost in the haze, and more toward its foot.
    void solid(const Mesh& shape, const QMatrix4x4& place, float hazy) const;
    /// A mountain, with `cap` on its upper part.
    void peak(Point foot, float halfWidth, float height, Colour rock, Colour cap, float hazy,
              Dice& dice) const;
    /// A level ring from `inner` out to the sky.
    void ground(float inner, float y, Colour colour) const;
    /// A sun or a moon. `size` is its radius as a share of the sky's.
    void disc(double turns, float height, float size, Colour middle, Colour rim, float nearer = 0) const;
    /// From the lowest stop to the highest, which goes on overhead. `glow` is added low down, toward the
    /// light.
    void sky(std::initializer_list<Stop> stops, Colour glow) const;
    void face(std::initializer_list<std::pair<Point, Colour>> corners) const;

    Mesh& mesh;
    float radius = 0; ///< The sky's.
    Colour haze;
    Colour lit;
    Colour shade;
    double lightTurn = 0;
};

/// Paints stars and clouds just inside the sky.
struct Heavens {
    /// Its height and half sizes are shares of the sky's radius.
    void glow(double turns, float height, float wide, float tall, Ink ink) const;

    Mesh& mesh;
    float radius = 0;
};

} // namespace golem::art
