#pragma once

#include "app/play/scene/shapes/Mesh.h"

/// The three enemies' bodies. Each faces +z and has about a hundred triangles to a side, as there may be
/// dozens.
namespace golem::art::side {

/// What a creature is doing. All but the first two run from 0 to 1.
struct Bearing {
    double seconds = 0;
    double stride = 0; ///< Units walked.
    float chase = 0;
    float windup = 0;
    float blow = 0; ///< 1 as it lands.
    float dying = 0;
    Colour eyes;
};

/// A hooded shroud that floats: upright, with dangling arms.
void buildWanderer(Mesh& mesh, const Bearing& bearing);
/// A scorpion of bones: low and long, under an arched tail.
void buildStalker(Mesh& mesh, const Bearing& bearing);
/// A plague doctor: twice as tall, with a brim, a beak and a scythe.
void buildGrim(Mesh& mesh, const Bearing& bearing);

} // namespace golem::art::side
