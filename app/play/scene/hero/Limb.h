#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem::art {

/// Two bones bent so that they reach from a root to a target. Each frame's -y runs down its bone.
struct Limb {
    /// The middle joint bends toward `bend`. Out of reach, the bones part a little rather than miss.
    Limb(Point root, Point target, float upperLength, float lowerLength, Point bend);

    QMatrix4x4 upper; ///< At the root.
    QMatrix4x4 lower; ///< At the middle joint.
    QMatrix4x4 end;   ///< At the target.
};

/// Where a foot is, `turns` into a walk whose steps reach `stride` each way and `lift` up.
Point footfall(double turns, float stride, float lift);

} // namespace golem::art
