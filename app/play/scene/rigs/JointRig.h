#pragma once

#include "app/play/scene/CharacterModel.h"
#include "app/play/scene/MeshGeometry.h"

namespace golem {

/// A rigid piece of a character, which one node of the scene follows.
class RigJoint : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a JointRig")
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT)
    /// Not while it carries nothing, since each joint costs a call to the driver.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged)
    Q_PROPERTY(QVector3D position MEMBER m_position NOTIFY moved)
    Q_PROPERTY(QVector3D angles MEMBER m_angles NOTIFY moved)

public:
    using QObject::QObject;

    QQuick3DGeometry* geometry() { return &m_geometry; }
    /// Both are in the character's own frame. The mesh is kept until it is given another.
    void carry(const art::Mesh& mesh);
    void moveTo(const QMatrix4x4& frame);

signals:
    void moved();
    void shownChanged();

private:
    MeshGeometry m_geometry;
    QVector3D m_position;
    QVector3D m_angles;
    bool m_shown = true;
};

/// A body made of rigid pieces. Posing it moves nodes, and touches no vertex.
class JointRig : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a character")
    Q_PROPERTY(QVariantList joints READ joints CONSTANT)
    Q_PROPERTY(bool shown READ shown NOTIFY shownChanged)

public:
    explicit JointRig(int joints);

    RigJoint& operator[](int index) const { return *static_cast<RigJoint*>(children()[index]); }
    QVariantList joints() const;
    bool shown() const { return m_shown; }
    void setShown(bool shown);

signals:
    void shownChanged();

private:
    bool m_shown = true;
};

} // namespace golem
