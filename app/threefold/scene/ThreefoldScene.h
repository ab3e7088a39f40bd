#pragma once

#include "app/play/scene/FightModel.h"
#include "app/play/scene/MeshGeometry.h"
#include "app/threefold/scene/Figures.h"
#include "game/core/HudLayout.h"

#include <QPointer>

#include <memory>

namespace golem {

namespace art::side {
struct Meshes;
}

/// Turns a game of Threefold into the meshes and the camera that its 3D scene shows.
class ThreefoldScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(golem::FightModel* fight READ fight WRITE setFight NOTIFY drawn REQUIRED)
    Q_PROPERTY(double aspect MEMBER m_aspect NOTIFY aspectChanged)

    Q_PROPERTY(golem::KnightModel* hero READ hero CONSTANT)
    /// Those in sight.
    Q_PROPERTY(QVariantList enemies READ enemies NOTIFY drawn)

    Q_PROPERTY(QQuick3DGeometry* nearby READ nearby CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* tiled READ tiled CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* faraway READ faraway CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* glows READ glows CONSTANT)

    Q_PROPERTY(QVector3D eye MEMBER m_eye NOTIFY drawn)
    Q_PROPERTY(QMatrix4x4 projection MEMBER m_projection NOTIFY drawn)
    /// -1 or 1 if the next goal is off the left or right of the screen, or else 0.
    Q_PROPERTY(int goalSide MEMBER m_goalSide NOTIFY drawn)
    /// The hit-shape overlay's.
    Q_PROPERTY(QVariantList legend READ legend CONSTANT)

public:
    explicit ThreefoldScene(QObject* parent = nullptr);
    ~ThreefoldScene() override;

    FightModel* fight() const { return m_fight; }
    void setFight(FightModel* fight);

    KnightModel* hero() { return &m_figures.knight; }
    QVariantList enemies() const;
    QQuick3DGeometry* nearby() { return &m_near; }
    QQuick3DGeometry* tiled() { return &m_tiled; }
    QQuick3DGeometry* faraway() { return &m_far; }
    QQuick3DGeometry* glows() { return &m_glows; }
    static QVariantList legend();

signals:
    void aspectChanged();
    void drawn();

private:
    void draw();

    QPointer<FightModel> m_fight;
    double m_aspect = defaultAspect;
    std::unique_ptr<art::side::Meshes> m_meshes; ///< Kept, so that they keep their memory.
    Figures m_figures;
    MeshGeometry m_near, m_tiled, m_far, m_glows;
    QVector3D m_eye;
    QMatrix4x4 m_projection;
    int m_goalSide = 0;
};

} // namespace golem
