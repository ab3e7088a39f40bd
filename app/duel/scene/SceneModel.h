#pragma once

#include "app/duel/scene/HazardModel.h"
#include "app/duel/scene/fighters/BossModel.h"
#include "app/duel/scene/fighters/HeroModel.h"
#include "app/duel/scene/places/Place.h"
#include "app/play/scene/FightModel.h"
#include "app/play/scene/MeshGeometry.h"
#include "game/core/HudLayout.h"

#include <QPointer>

namespace golem {

/// Turns a fight into the characters, hazards, meshes, light and camera that the 3D scene shows.
class SceneModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(golem::FightModel* fight READ fight WRITE setFight NOTIFY drawn REQUIRED)
    Q_PROPERTY(double aspect READ aspect WRITE setAspect NOTIFY aspectChanged)

    Q_PROPERTY(golem::BossModel* boss READ boss CONSTANT)
    Q_PROPERTY(golem::HeroModel* hero READ hero CONSTANT)
    Q_PROPERTY(QVariantList hazards READ hazards CONSTANT)
    Q_PROPERTY(golem::SceneLight* light READ light CONSTANT)

    Q_PROPERTY(QQuick3DGeometry* backdrop READ backdrop CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* heavens READ heavens CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* floor READ floor CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* solids READ solids CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* ghosts READ ghosts CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* floorGlows READ floorGlows CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* glows READ glows CONSTANT)

    Q_PROPERTY(QVector3D eye MEMBER m_eye NOTIFY drawn)
    /// Degrees of pitch, yaw and roll.
    Q_PROPERTY(QVector3D gaze MEMBER m_gaze NOTIFY drawn)
    /// Vertical, in degrees.
    Q_PROPERTY(double fieldOfView MEMBER m_fieldOfView NOTIFY drawn)

public:
    explicit SceneModel(QObject* parent = nullptr);

    FightModel* fight() const { return m_fight; }
    void setFight(FightModel* fight);
    double aspect() const { return m_aspect; }
    void setAspect(double aspect);

    BossModel* boss() { return &m_boss; }
    HeroModel* hero() { return &m_hero; }
    QVariantList hazards();
    SceneLight* light() { return &m_light; }
    QQuick3DGeometry* backdrop() { return &m_backdrop; }
    QQuick3DGeometry* heavens() { return &m_heavens; }
    QQuick3DGeometry* floor() { return &m_floor; }
    QQuick3DGeometry* solids() { return &m_solids; }
    QQuick3DGeometry* ghosts() { return &m_ghosts; }
    QQuick3DGeometry* floorGlows() { return &m_floorGlows; }
    QQuick3DGeometry* glows() { return &m_glows; }

signals:
    void aspectChanged();
    void drawn();

private:
    void takeLooks();
    void draw();
    void paint(art::Canvas& floor, const art::BossState& state, const art::Weather& weather);
    void buildArena(duel::ArenaLook look, double radius);
    art::Viewpoint aimCamera(const FightFrame& frame, bool calm);

    QPointer<FightModel> m_fight;
    double m_aspect = defaultAspect;
    art::Place m_place;
    duel::ArenaLook m_arenaLook = duel::ArenaLook::Ruins;
    art::Picture m_picture; ///< Kept, so that its meshes keep their memory.
    MeshGeometry m_backdrop, m_heavens, m_floor, m_solids, m_ghosts, m_floorGlows, m_glows;
    BossModel m_boss;
    HeroModel m_hero;
    std::array<HazardModel, 8>
        m_hazards; ///< The first is for those that are spent, and the last for any overflow.
    SceneLight m_light;
    QVector3D m_eye;
    QVector3D m_gaze;
    double m_fieldOfView = 60;
    double m_arenaRadius = 0;
};

} // namespace golem
