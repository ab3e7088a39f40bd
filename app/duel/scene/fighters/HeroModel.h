#pragma once

#include "app/duel/scene/Picture.h"
#include "app/play/scene/rigs/JointRig.h"

namespace golem {

/// The duel's hero in one frame.
class HeroModel : public golem::CharacterModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a SceneModel")
    Q_PROPERTY(golem::JointRig* rig READ rig CONSTANT)
    /// From 0 to 1, how far the boss comes between the hero and the eye.
    Q_PROPERTY(float hidden MEMBER m_hidden NOTIFY hiddenChanged)
    /// The hero is then drawn again, this share of the way to the eye.
    Q_PROPERTY(float broughtForward READ broughtForward CONSTANT)

public:
    HeroModel();

    JointRig* rig() { return &m_rig; }
    static float broughtForward() { return 0.55F; }

    /// Poses the rig, and draws the cape and the shadow.
    void follow(art::Canvas& canvas, float hidden);
    /// The sword's light and trail, and the shell that shows invulnerability.
    void drawGlow(art::Canvas& canvas) const;

signals:
    void hiddenChanged();

private:
    JointRig m_rig;
    float m_hidden = 0;
};

} // namespace golem
