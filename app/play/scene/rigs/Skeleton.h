#pragma once

#include "app/play/scene/shapes/Mesh.h"
#include "game/formats/characters/Character.h"

namespace golem::art {

/// One moment of one clip, laid over those before it.
struct ClipSample {
    int clip = -1; ///< Or the pose at rest.
    double seconds = 0;
    float weight = 1;
    bool legsOnly = false;
    bool staysPut = true; ///< Otherwise it may end a little way from where it began, as a fall does.
};

using JointFrames = std::vector<QMatrix4x4>;

/// Where a vertex is, given the frame of each joint.
Point skinnedPoint(const Character::Vertex& vertex, const JointFrames& joints);

/// Poses a character from its clips. It keeps no state between poses, so any frame can be asked for.
class Skeleton {
public:
    explicit Skeleton(Character character);

    const Character& character() const { return m_character; }
    /// A few hundred vertices that stand for the whole body.
    const std::vector<Character::Vertex>& probes() const { return m_probes; }

    /// In the model's units. Root motion is removed: each clip begins and ends with the body over the origin.
    JointFrames pose(std::span<const ClipSample> samples) const;
    JointFrames pose(const ClipSample& sample) const { return pose({&sample, 1}); }

    /// The seconds between which the clip's fastest movement lies, which is most likely its blow.
    std::pair<double, double> fastestPart(int clip) const;

private:
    struct Local {
        Point position;
        QQuaternion rotation;
        Point scale;
    };

    std::vector<Local> localsAt(int clip, double seconds) const;
    JointFrames framesOf(const std::vector<Local>& locals) const;
    /// The middle of the body, on the floor.
    Point middleOf(const JointFrames& joints) const;
    void attachStrayParts();
    void findLegs();

    Character m_character;
    std::vector<Local> m_rest;
    std::vector<Character::Vertex> m_probes;
    std::vector<bool> m_isLeg;                      ///< Of each node.
    std::vector<std::pair<Point, Point>> m_travels; ///< Where the middle is as each clip begins and ends.
    Point m_restMiddle;
    float m_size = 1; ///< The diagonal of the body's box.
};

} // namespace golem::art
