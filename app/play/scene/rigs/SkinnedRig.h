#pragma once

#include "app/play/scene/MeshGeometry.h"
#include "app/play/scene/rigs/Skeleton.h"

#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace golem {

/// All the shown parts of a character that have one finish.
class RigSurface : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a SkinnedRig")
    Q_PROPERTY(QQuick3DGeometry* geometry READ geometry CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* picture READ picture CONSTANT)
    /// Which of the skin shaders it needs: "bare", "textured" or "cutout".
    Q_PROPERTY(QString shader READ shader CONSTANT)
    Q_PROPERTY(bool twoSided READ twoSided CONSTANT)

public:
    RigSurface(const Character& character, const std::vector<const Character::Part*>& parts, float exposure);

    QQuick3DGeometry* geometry() { return &m_geometry; }
    QQuick3DTextureData* picture() { return &m_picture; }
    QString shader() const;
    bool twoSided() const { return m_finish.twoSided; }

    void bend(const art::JointFrames& joints);

private:
    Character::Finish m_finish;
    std::vector<Character::Vertex> m_rest;
    std::vector<art::Vertex> m_bent;
    MeshGeometry m_geometry;
    QQuick3DTextureData m_picture;
};

/// A designer's model. It is skinned on the processor, which a software renderer would do anyway, and which
/// gives the same shadows in every release of Qt.
class SkinnedRig : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a character")
    Q_PROPERTY(QVariantList surfaces READ surfaces NOTIFY surfacesChanged)

public:
    QVariantList surfaces() const;

    /// Null shows nothing.
    void show(const std::shared_ptr<const art::Skeleton>& skeleton, const Names& hiddenParts);
    /// `joints` lead from the model's meshes into the character's own frame.
    void bend(const art::JointFrames& joints);

signals:
    void surfacesChanged();

private:
    std::shared_ptr<const art::Skeleton> m_skeleton;
    Names m_hiddenParts;
    std::vector<std::unique_ptr<RigSurface>> m_surfaces;
};

/// All of them, if `hiddenParts` would leave nothing to see.
std::vector<const Character::Part*> shownParts(const Character& character, const Names& hiddenParts);

} // namespace golem
