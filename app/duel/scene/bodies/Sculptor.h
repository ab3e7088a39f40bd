#pragma once

#include "app/duel/scene/bodies/BodyPlan.h"
#include "app/play/scene/shapes/Carving.h"
#include "app/play/scene/shapes/Rods.h"

namespace golem::art {

/// Builds a BodyPlan piece by piece. Limbs are shaped once, as the left, and again with `twin` set.
/// A Piece& that it returns is good until the next piece is added.
struct Sculptor {
    using Piece = BodyPlan::Piece;
    using enum BodyPlan::Joint;

    struct Finish {
        Colour colour;
        float moss = 0;
        float cracksFrom = 2; ///< The share of health lost at which it begins to crack.
        Point degrees;
    };

    Piece& rock(int joint, Point centre, Point halfSize, const Finish& finish);
    Piece& slab(int joint, Point centre, Point halfSize, const Finish& finish);
    /// With sharp edges, and so few faces.
    Piece& box(int joint, Point centre, Point halfSize, const Finish& finish);
    /// Any mesh that is the same on both sides of its own x.
    Piece& shape(int joint, const Mesh& mesh, Point position = {}, Point degrees = {});
    /// A tube, or with a last radius of 0 a spike.
    Piece& rod(int joint, Polygon path, float firstRadius, float lastRadius, Paint paint, int sides = 4);
    /// A glowing mesh on `piece`.
    void light(Piece& piece, const Mesh& mesh, Point position, Point degrees = {}) const;
    void crystal(Piece& piece, Point root, Point degrees, float length) const;

    /// Gives it a core of this half size.
    BodyPlan finished(Point core);

    Point mirrored(Point point) const { return twin ? point * Point(-1, 1, 1) : point; }
    QMatrix4x4 sided(Point position, Point degrees) const {
        return placed(mirrored(position), twin ? degrees * Point(1, -1, -1) : degrees);
    }

    BodyPlan plan;
    Dice dice{41};
    int twin = 0; ///< 1 while shaping the right side.

private:
    Piece& carved(int joint, Point centre, Point halfSize, Carving carving, const Finish& finish);
};

} // namespace golem::art
