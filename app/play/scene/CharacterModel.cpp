#include "app/play/scene/CharacterModel.h"

#include <QtMath>

#include <utility>

namespace golem {

art::Mesh art::lit(Mesh mesh, int tint) {
    for (Vertex& corner : mesh.vertices)
        corner.colour.setW(float(1 + tint)); // A rig has no use for opacity there.
    return mesh;
}

art::Point art::anglesOf(const QMatrix4x4& frame) {
    // The roll is what the yaw leaves, so this holds even with the pitch at a right angle.
    const float yaw = std::atan2(frame(0, 2), frame(2, 2));
    const QVector4D across = frame.row(0) * std::cos(yaw) - frame.row(2) * std::sin(yaw);
    return Point(std::atan2(-frame(1, 2), std::hypot(frame(0, 2), frame(2, 2))), yaw,
                 std::atan2(-across.y(), across.x())) *
           qRadiansToDegrees(1.0F);
}

void CharacterModel::standAt(const QMatrix4x4& stance, QVector3D scale) {
    m_stance = stance;
    m_scale = scale;
    emit moved();
}

void CharacterModel::wear(const art::Coat& coat) {
    if (std::exchange(m_coat, coat) != coat)
        emit coatChanged();
}

QMatrix4x4 CharacterModel::place() const {
    QMatrix4x4 scaled = m_stance;
    scaled.scale(m_scale);
    return scaled;
}

QMatrix4x4 CharacterModel::tints() const {
    QMatrix4x4 columns;
    for (std::size_t column = 0; column < m_coat.tints.size(); ++column)
        columns.setColumn(int(column), m_coat.tints[column]);
    return columns;
}

} // namespace golem
