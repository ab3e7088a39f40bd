#pragma once

#include "app/duel/scene/Picture.h"
#include "app/play/scene/MeshGeometry.h"

namespace golem {

/// One hazard in one frame: its warning, its blow and what that leaves behind. In a crowd, one model
/// draws several, since each model costs a call to the driver.
class HazardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a SceneModel")
    Q_PROPERTY(bool shown READ shown NOTIFY shownChanged)
    /// Its light, in world space. The rocks that it throws up go with the scene's other debris.
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT)

public:
    bool shown() const { return m_shown; }
    QQuick3DGeometry* geometry() { return &m_geometry; }

    /// With no hazard it is hidden. `muzzle` is where a beam leaves the boss, and `reach` bounds the scene.
    void follow(const art::Canvas& scene, std::span<const duel::Hazard> hazards, art::Point muzzle,
                float reach);

signals:
    void shownChanged();

private:
    art::Mesh m_mesh;
    MeshGeometry m_geometry;
    bool m_shown = false;
};

} // namespace golem
