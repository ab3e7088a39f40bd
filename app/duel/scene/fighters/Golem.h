#pragma once

#include "app/duel/scene/fighters/BossBody.h"
#include "app/duel/scene/fighters/GolemBody.h"
#include "app/duel/scene/fighters/GolemPose.h"
#include "app/play/scene/rigs/JointRig.h"

namespace golem::art {

/// The built-in body.
class Golem final : public BossBody {
public:
    JointRig& rig() { return m_rig; }
    /// In units. Without one, it keeps its proportions.
    void setHeight(std::optional<double> height) { m_height = height; }

    Sockets pose(Canvas& canvas, const BossState& state, CharacterModel& character) override;
    /// The light of its eyes, core and fists.
    void drawGlow(Canvas& canvas, const BossState& state) const override;
    float hides(Point point, Point eye) const override;
    bool isStone() const override { return true; }

private:
    /// What decides the stones, crystals and cracks on one joint. Its mesh is made again only when this
    /// changes.
    struct Wear {
        int cracks = -1;
        int lost = 0;
        float growth = 0;

        bool operator==(const Wear&) const = default;
    };

    void dress(const FightFrame& frame, const BossState& state);
    Point fist(int twin) const { return m_joints[GolemBody::Fist + twin].map(Point()); }
    Point core() const { return m_joints[GolemBody::Torso].map(GolemBody::core); }

    JointRig m_rig{GolemBody::JointCount};
    std::array<Wear, GolemBody::JointCount> m_worn;
    std::optional<double> m_height;
    GolemPose m_pose;
    GolemJoints m_joints; ///< In the world.
    float m_size = 1;
    double m_secondsDead = -1;
    Colour m_glow;
    Colour m_coreGlow;
};

} // namespace golem::art
