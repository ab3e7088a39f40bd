#pragma once

#include "app/duel/scene/arena/Ruins.h"
#include "app/play/scene/FightModel.h"
#include "app/play/scene/MeshGeometry.h"
#include "game/core/HudLayout.h"

#include <QPointer>
#include <QQuaternion>

namespace golem {

/// Turns a fight into the few meshes, the lamps and the camera that the 3D scene shows.
class SceneModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(golem::FightModel* fight READ fight WRITE setFight NOTIFY drawn REQUIRED)
    Q_PROPERTY(double aspect READ aspect WRITE setAspect NOTIFY aspectChanged)

    Q_PROPERTY(QQuick3DGeometry* backdrop READ backdrop CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* heavens READ heavens CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* floor READ floor CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* solids READ solids CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* ghosts READ ghosts CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* glows READ glows CONSTANT)

    Q_PROPERTY(QVector3D eye MEMBER m_eye NOTIFY drawn)
    Q_PROPERTY(QQuaternion gaze MEMBER m_gaze NOTIFY drawn)
    /// Vertical, in degrees.
    Q_PROPERTY(double fieldOfView MEMBER m_fieldOfView NOTIFY drawn)
    Q_PROPERTY(double arenaRadius MEMBER m_arenaRadius NOTIFY drawn)
    /// The columns are the core lamp's position and colour, then the floor lamp's.
    Q_PROPERTY(QMatrix4x4 lamps MEMBER m_lamps NOTIFY drawn)
    Q_PROPERTY(QVector3D toKeyLight READ toKeyLight CONSTANT)
    Q_PROPERTY(QQuaternion keyLightRotation READ keyLightRotation CONSTANT)

public:
    using QObject::QObject;

    FightModel* fight() const { return m_fight; }
    void setFight(FightModel* fight);
    double aspect() const { return m_aspect; }
    void setAspect(double aspect);

    QQuick3DGeometry* backdrop() { return &m_backdrop; }
    QQuick3DGeometry* heavens() { return &m_heavens; }
    QQuick3DGeometry* floor() { return &m_floor; }
    QQuick3DGeometry* solids() { return &m_solids; }
    QQuick3DGeometry* ghosts() { return &m_ghosts; }
    QQuick3DGeometry* glows() { return &m_glows; }
    static QVector3D toKeyLight() { return art::toKeyLight; }
    static QQuaternion keyLightRotation() { return QQuaternion::fromDirection(art::toKeyLight, art::up); }

signals:
    void aspectChanged();
    void drawn();

private:
    void draw();
    void buildArena(double radius);
    art::Viewpoint aimCamera(const FightFrame& frame, bool calm);

    QPointer<FightModel> m_fight;
    double m_aspect = defaultAspect;
    std::optional<art::Ruins> m_ruins;
    art::Picture m_picture; ///< Kept, so that its meshes keep their memory.
    MeshGeometry m_backdrop, m_heavens, m_floor, m_solids, m_ghosts, m_glows;
    QVector3D m_eye;
    QQuaternion m_gaze;
    double m_fieldOfView = 60;
    double m_arenaRadius = 0;
    QMatrix4x4 m_lamps;
};

} // namespace golem
