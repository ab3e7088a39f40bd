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

/// The light and air of a place. The usual ones are the night ruins'. Light is linear, and may pass 1.
struct Climate {
    Colour key{1.25F, 0.98F, 0.7F};
    Colour rim{0.2F, 0.36F, 0.95F};
    Colour sky{0.085F, 0.11F, 0.21F};
    Colour ground{0.035F, 0.035F, 0.06F};
    Colour fog{0.086F, 0.118F, 0.251F}; ///< As displayed, as are the next two.
    // The share `wash` of the backdrop is repainted between these, by its own brightness.
    Colour washDark;
    Colour washBright;
    float wash = 0;
    float keyOutside = 0.1F; ///< The share of the key light that falls beyond the arena.

    Climate toward(const Climate& other, float share) const;
    bool operator==(const Climate&) const = default;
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
    /// A colour, and how far the place's light has turned to it.
    Q_PROPERTY(QVector4D mood MEMBER m_mood NOTIFY changed)
    /// The Climate. The columns are key, rim, sky and ground; then fog, and the wash's dark and bright.
    Q_PROPERTY(QMatrix4x4 climate READ climate NOTIFY changed)
    Q_PROPERTY(QMatrix4x4 air READ air NOTIFY changed)
    Q_PROPERTY(QVector3D toKeyLight READ toKeyLight CONSTANT)
    Q_PROPERTY(QQuaternion keyLightRotation READ keyLightRotation CONSTANT)

public:
    void show(double arenaRadius, const art::Lamp& one, const art::Lamp& other, QVector4D mood,
              const art::Climate& climate = {});

    QMatrix4x4 climate() const;
    QMatrix4x4 air() const;

    static QVector3D toKeyLight() { return art::toKeyLight; }
    static QQuaternion keyLightRotation() { return QQuaternion::fromDirection(art::toKeyLight, art::up); }

signals:
    void changed();
    void lampsMoved();

private:
    double m_arenaRadius = 0;
    QMatrix4x4 m_lamps;
    QVector4D m_mood;
    art::Climate m_climate;
};

} // namespace golem
