#pragma once

#include "app/duel/scene/bodies/BodyPlan.h"
#include "app/duel/scene/fighters/BodyPose.h"
#include "app/duel/scene/fighters/BossBody.h"
#include "app/play/scene/rigs/JointRig.h"

namespace golem::art {

/// Performs any of the built-in bodies.
class BuiltInBody final : public BossBody {
public:
    JointRig& rig() { return m_rig; }
    /// `height` is in units. Without one, it keeps its proportions.
    void wear(const BodyPlan& plan, std::optional<double> height);
    const BodyPlan& plan() const { return *m_plan; }

    Sockets pose(Canvas& canvas, const BossState& state, CharacterModel& character) override;
    /// The light of its eyes, core, fists and vents.
    void drawGlow(Canvas& canvas, const BossState& state) const override;
    float hides(Point point, Point eye) const override;
    std::optional<Colour> chips() const override { return m_plan->chips; }

private:
    /// What decides the pieces, crystals and cracks on one joint. Its mesh is made again only when this
    /// changes.
    struct Wear {
        int cracks = -1;
        int lost = 0;
        float growth = 0;

        bool operator==(const Wear&) const = default;
    };

    void dress(const FightFrame& frame, const BossState& state);
    void drawVents(Canvas& canvas, const BossState& state) const;
    void drawGathering(Canvas& canvas) const;
    Point fist(int twin) const { return m_joints[BodyPlan::Fist + twin].map(Point()); }
    Point core() const { return m_joints[BodyPlan::Torso].map(m_plan->build.core); }

    const BodyPlan* m_plan = &BodyPlan::of(duel::BodyLook::Golem);
    JointRig m_rig{BodyPlan::JointCount};
    std::array<Wear, BodyPlan::JointCount> m_worn;
    std::optional<double> m_height;
    BodyPose m_pose;
    BodyJoints m_joints; ///< In the world.
    Point m_muzzle;
    float m_size = 1;
    double m_secondsDead = -1;
    Colour m_glow;
    Colour m_coreGlow;
};

} // namespace golem::art
