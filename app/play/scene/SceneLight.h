#pragma once

#include "app/play/scene/shapes/Mesh.h"

#include <QObject>
#include <QQuaternion>
#include <QtQml/qqmlregistration.h>

namespace golem {

namespace art {

/// A point of light that falls on the floor and the fighters.
struct Lamp {
    Point position;
    Colour colour;
};

/// Toward the warm key light.
constexpr Point toKeyLight(-0.56F, 0.68F, 0.47F);

} // namespace art

/// What the lit materials need to know. assets/shaders/lighting.glsl reads it.
class SceneLight : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a scene")
    Q_PROPERTY(double arenaRadius MEMBER m_arenaRadius NOTIFY changed)
    /// The columns are one lamp's position and colour, then the other's.
    Q_PROPERTY(QMatrix4x4 lamps MEMBER m_lamps NOTIFY lampsMoved)
    /// A colour, and how far the night's light has turned to it.
    Q_PROPERTY(QVector4D mood MEMBER m_mood NOTIFY changed)
    Q_PROPERTY(QVector3D toKeyLight READ toKeyLight CONSTANT)
    Q_PROPERTY(QQuaternion keyLightRotation READ keyLightRotation CONSTANT)

public:
    void show(double arenaRadius, const art::Lamp& one, const art::Lamp& other, QVector4D mood);

    static QVector3D toKeyLight() { return art::toKeyLight; }
    static QQuaternion keyLightRotation() { return QQuaternion::fromDirection(art::toKeyLight, art::up); }

signals:
    void changed();
    void lampsMoved();

private:
    double m_arenaRadius = 0;
    QMatrix4x4 m_lamps;
    QVector4D m_mood;
};

} // namespace golem
