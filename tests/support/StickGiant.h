#pragma once

#include <QColor>
#include <QJsonObject>

namespace golem::test {

/// A rigged glTF model made of boxes, two units tall, in one colour of texture. Its right arm hangs from 1.8
/// units up, and its hand holds an Axe and a smaller Mug.
///
/// | Clip | Seconds | Does |
/// | Rig|Idle | 2 | Nothing much |
/// | Walk_Back, Walking | 1 | Swings the leg. The hips travel three units |
/// | Attack_Chop | 1.6 | Raises the arm until 0.8 s, and brings it down by 1 s |
/// | HitReact, Death | 0.5, 1 | Tips the hips |
class StickGiant {
public:
    explicit StickGiant(QColor colour = Qt::green);

    /// With everything inside it.
    QByteArray glb() const;
    /// It refers to the next two, by these names.
    QByteArray gltf(const QString& buffer = "giant.bin", const QString& texture = "skin.png") const;
    const QByteArray& buffer() const { return m_buffer; }
    const QByteArray& texture() const { return m_texture; }

    /// It pitches that node by so many degrees at each time, while the hips travel forward.
    void addClip(const QString& name, int node, const QList<float>& seconds, const QList<float>& pitches,
                 float travel = 0);

    QJsonObject json; ///< To be spoilt.

private:
    int addAccessor(const QByteArray& bytes, int count, const char* type, int component = 5126);
    int addFloats(const QList<float>& numbers, int width);
    QJsonObject primitiveOf(const QList<std::array<float, 7>>& boxes, bool skinned);
    void append(const QString& list, const QJsonObject& item);

    QByteArray m_buffer;
    QByteArray m_texture;
};

} // namespace golem::test
