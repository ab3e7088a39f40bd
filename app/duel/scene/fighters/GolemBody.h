#pragma once

#include "app/play/scene/shapes/Mesh.h"

#include <array>
#include <cstdint>

namespace golem::art {

/// The golem's stones, each fixed to a joint. It faces +z, so +x is its left.
struct GolemBody {
    /// Paired joints are followed by their right-hand twin.
    enum Joint : std::uint8_t {
        Pelvis,
        Torso,
        Head,
        Jaw,
        Core,
        Plate,
        Shoulder = Plate + 2,
        UpperArm = Shoulder + 2,
        Forearm = UpperArm + 2,
        Fist = Forearm + 2,
        Thigh = Fist + 2,
        Shin = Thigh + 2,
        Foot = Shin + 2,
        JointCount = Foot + 2
    };

    struct Crack {
        float damage = 0; ///< The share of health lost at which it appears.
        Mesh mesh;
    };

    struct Crystal {
        Mesh mesh; ///< From its root, along +y.
        QMatrix4x4 place;

        /// Its place once so many stages have passed.
        QMatrix4x4 grown(float stages) const;
    };

    struct Stone {
        int joint = Pelvis;
        Point centre; ///< In the joint's frame, as are the meshes.
        float radius = 0;
        Mesh mesh;
        Mesh exposed; ///< The faces of `mesh` that the other stones on its joint do not hide.
        float shadow =
            0;       ///< Units: the radius of the soft shadow that it casts for itself and its neighbours.
        Mesh lights; ///< Eyes and runes, which take the golem's glow, as the next two do.
        std::vector<Crystal> crystals;
        std::vector<Crack> cracks;
        int lostAt = 0; ///< Which counter or full combo knocks it off, from 1. 0 if none does.

        bool isLost(int finishers) const { return lostAt > 0 && lostAt <= finishers; }
    };

    // Units. Places are in the torso's frame, on the left side.
    static constexpr Point shoulder{2.0F, 2.3F, 0};
    static constexpr Point neck{0, 2.72F, 1.0F};
    static constexpr Point core{0, 1.42F, 1.16F};
    static constexpr Point plateHinge{0.98F, 1.5F, 1.08F};
    static constexpr float upperArm = 1.6F;
    static constexpr float forearm = 2.0F; ///< To the middle of the fist.
    static constexpr float legBone = 0.8F;

    static constexpr int looseStones = 6;

    static const GolemBody& built();
    GolemBody();

    std::vector<Stone> stones;
    Mesh coreGem;
};

using GolemJoints = std::array<QMatrix4x4, GolemBody::JointCount>;

} // namespace golem::art
