#pragma once

#include "app/duel/scene/fighters/BodyPose.h"
#include "game/duel/fields/LookFields.h"

#include <array>
#include <cstdint>

namespace golem::art {

/// A body's proportions, in units, as it is built. The usual ones are the golem's.
struct Build {
    float radius = 1.8F; ///< The body radius at which it is drawn at this size.
    float height = 6;
    float halfSpan = 3.7F;
    float framed = 1; ///< Times its height that the camera makes room for.

    float hipHeight = 1.85F;
    float hipWidth = 0.8F;
    float legBone = 0.8F;
    float ankle = 0.4F;
    float straddle = 1; ///< How far apart its feet stand, over the golem's.
    float kneeSplay = 0.5F;
    float bow = 1;   ///< How far it bends at the waist, over the golem.
    float hover = 0; ///< How far it bobs, if it floats.

    // In the torso's frame, on the left side.
    Point shoulder{2.0F, 2.3F, 0};
    Point neck{0, 2.72F, 1.0F};
    Point core{0, 1.42F, 1.16F};
    Point plateHinge{0.98F, 1.5F, 1.08F};
    Point elbow{0.9F, -0.15F, -0.8F}; ///< The way that it bends.
    Point ornament;
    Point ornamentSpin; ///< Degrees a second.

    float upperArm = 1.6F;
    std::array<float, 2> forearms{2,
                                  2}; ///< To the middle of the fist, or of a weapon's head. Left, then right.
    float stretch = 2;                ///< Times its length that an arm may reach, by parting at the joints.
    float handRadius = 0.9F;
    float coreRadius = 0.8F;
    Point eye{0.25F, 0.1F, 0.66F}; ///< In the head's frame. There are two unless it lies on the middle.
    float eyeGlow = 0.36F;
};

/// A built-in body: its pieces, each fixed to a joint, and its ways. It faces +z, so +x is its left.
struct BodyPlan {
    /// Paired joints are followed by their right-hand twin.
    enum Joint : std::uint8_t {
        Pelvis,
        Torso,
        Head,
        Jaw,
        Core,
        Ornament,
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

    enum class Death : std::uint8_t { Rubble, Slag, Sand, Snow, Sleep };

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

    struct Piece {
        int joint = Pelvis;
        Point centre; ///< In the joint's frame, as are the meshes.
        float radius = 0;
        Mesh mesh;
        bool convex = false;
        Mesh exposed; ///< The faces of `mesh` that the other pieces on its joint do not hide.
        float shadow =
            0;       ///< Units: the radius of the soft shadow that it casts for itself and its neighbours.
        Mesh lights; ///< Eyes and runes, which take the body's glow, as the next two do.
        std::vector<Crystal> crystals;
        std::vector<Crack> cracks;
        int lostAt = 0;  ///< Which counter or full combo knocks it off, from 1. 0 if none does.
        int grownAt = 0; ///< The stage in which it appears, counted from 0.
        int shedAt = 0;  ///< The stage whose roar throws it off. 0 if none does.

        /// `staged` is how many stages have passed.
        bool isWorn(int finishers, float staged) const {
            return (lostAt == 0 || lostAt > finishers) && (shedAt == 0 || staged < float(shedAt) - 0.5F) &&
                   staged > float(grownAt - 1);
        }
        bool staysOn() const { return lostAt == 0 && grownAt == 0 && shedAt == 0; }
    };

    /// A flame, in its glow's colour.
    struct Vent {
        int joint = Torso;
        Point at;
        float height = 1;
        int litAt = 0; ///< A stage.
    };

    /// Each is built when it is first asked for.
    static const BodyPlan& of(duel::BodyLook look);

    Build build;
    Bearing bearing;
    Death death = Death::Rubble;
    Colour glow = rgb(0x4dffc3); ///< In its first stage.
    float dye = 1;               ///< How much of a later stage's colour soaks into it, over the golem.
    float flash = 1;             ///< How brightly a blow lights it, over the golem.
    float shutGlow = 0.3F;       ///< How brightly its core shows through shut plates.
    Colour chips = rgb(0x625a62);
    std::vector<Piece> pieces;
    std::vector<Vent> vents;
    Mesh coreGem;
};

using BodyJoints = std::array<QMatrix4x4, BodyPlan::JointCount>;

BodyPlan golemPlan();
BodyPlan jailerPlan();
BodyPlan oraclePlan();
BodyPlan dancerPlan();
BodyPlan titanPlan();

} // namespace golem::art
