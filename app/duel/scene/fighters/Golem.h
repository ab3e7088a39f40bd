#pragma once

#include "app/duel/scene/Picture.h"
#include "app/duel/scene/fighters/GolemBody.h"
#include "app/duel/scene/fighters/GolemPose.h"

#include <array>

namespace golem::art {

/// Seconds from the killing blow until the golem comes apart.
constexpr double collapseDelay = 0.55;

/// The golem as it stands in one frame.
class Golem {
public:
    Golem(const FightFrame& frame, const Palette& palette);

    /// Its stones and their shadows.
    void draw(Canvas& canvas) const;
    /// The light of its eyes, core and fists.
    void drawGlow(Canvas& canvas) const;

    Point core() const { return m_joints[GolemBody::Torso].map(GolemBody::core); }
    /// From 0 to 1, how nearly its arms come between `eye` and `point`.
    float hides(Point point, Point eye) const;
    /// Where a beam leaves it.
    Point muzzle() const;
    /// Of its stage.
    Colour colour() const { return m_colour; }

private:
    Point fist(int twin) const { return m_joints[GolemBody::Fist + twin].map(Point()); }
    /// `place`, after the stone at `centre` has fallen for as long as the golem has been dead.
    QMatrix4x4 fallen(QMatrix4x4 place, Point centre, float radius, int seed) const;

    /// The head stays whole, and rolls to the front of the heap.
    QMatrix4x4 toppled(const QMatrix4x4& place) const;

    GolemPose m_pose;
    std::array<QMatrix4x4, GolemBody::JointCount> m_joints;
    Point m_foot;
    Point m_backward; ///< Away from the hero, the way it falls.
    double m_secondsDead;
    float m_life; ///< Fades to 0 as it dies.
    Colour m_colour;
    Colour m_glow;
    Colour m_coreGlow;
};

} // namespace golem::art
