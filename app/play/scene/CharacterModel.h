#pragma once

#include "app/play/scene/shapes/Mesh.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <array>

namespace golem {

namespace art {

/// What is laid over a character's own colours. Each is a colour, then how much of it.
struct Coat {
    /// The first covers the body. The others are for the faces that `lit` has given to them.
    std::array<QVector4D, 4> tints{};
    QVector4D dye;     ///< It keeps the light and shade.
    QVector4D outline; ///< On the faces that turn away from the eye.

    bool operator==(const Coat&) const = default;
};

/// `mesh`, taking its colour from that one of a Coat's tints.
Mesh lit(Mesh mesh, int tint);

/// The degrees of pitch, yaw and roll of a frame that is not scaled. A node takes these exactly, whereas it
/// ignores a small change to a quaternion, and would then look different by the way in which a moment was
/// reached.
Point anglesOf(const QMatrix4x4& frame);

} // namespace art

/// One character in one frame: where its rig stands, and how it is coloured.
/// A class that derives from it says `golem::`, or Qt 6.4's qmllint does not see the relation.
class CharacterModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a scene")
    Q_PROPERTY(QVector3D position READ position NOTIFY moved)
    Q_PROPERTY(QVector3D angles READ angles NOTIFY moved)
    Q_PROPERTY(QVector3D scale MEMBER m_scale NOTIFY moved)
    /// The Coat, with a tint in each column.
    Q_PROPERTY(QMatrix4x4 tints READ tints NOTIFY coatChanged)
    Q_PROPERTY(QVector4D dye READ dye NOTIFY coatChanged)
    Q_PROPERTY(QVector4D outline READ outline NOTIFY coatChanged)

public:
    /// `stance` only moves and turns.
    void standAt(const QMatrix4x4& stance, QVector3D scale = {1, 1, 1});
    void wear(const art::Coat& coat);

    /// From the rig's frame to the world.
    QMatrix4x4 place() const;
    QVector3D position() const { return m_stance.column(3).toVector3D(); }
    QVector3D angles() const { return art::anglesOf(m_stance); }
    QMatrix4x4 tints() const;
    QVector4D dye() const { return m_coat.dye; }
    QVector4D outline() const { return m_coat.outline; }

signals:
    void moved();
    void coatChanged();

private:
    QMatrix4x4 m_stance;
    QVector3D m_scale{1, 1, 1};
    art::Coat m_coat;
};

} // namespace golem
