#pragma once

#include "app/duel/looks/BossLook.h"
#include "app/play/scene/CharacterModel.h"
#include "app/play/scene/SceneLight.h"
#include "app/play/scene/rigs/SkinnedRig.h"

namespace golem {

/// A model alone on a patch of floor, in the arena's light, at one moment of one clip.
class ClipPreview : public golem::CharacterModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The clip picker makes it")
    Q_PROPERTY(golem::SkinnedRig* rig READ rig CONSTANT)
    Q_PROPERTY(golem::SceneLight* light READ light CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* floor READ floor CONSTANT)

public:
    ClipPreview();

    SkinnedRig* rig() { return &m_rig; }
    SceneLight* light() { return &m_light; }
    QQuick3DGeometry* floor() { return &m_floor; }

    /// The look must have a skeleton. Any model is shown at one size.
    void show(const BossLook& look, const art::ClipSample& sample);
    Q_INVOKABLE void turnBy(float degrees);

private:
    SkinnedRig m_rig;
    SceneLight m_light;
    MeshGeometry m_floor;
    float m_yaw = -30;
    float m_size = 1;
};

} // namespace golem
