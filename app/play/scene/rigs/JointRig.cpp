#include "app/play/scene/rigs/JointRig.h"

#include "app/play/scene/rigs/Box.h"

#include <utility>

namespace golem {

void RigJoint::carry(const art::Mesh& mesh) {
    m_geometry.show(mesh, 0);
    // By their true bounds, the nearest pieces are drawn first, and what they cover is never shaded.
    art::Box box;
    box.add(art::Point());
    for (const art::Vertex& corner : mesh.vertices)
        box.add(corner.position);
    m_geometry.setBounds(box.low, box.high);
    if (const bool shown = !mesh.vertices.empty(); std::exchange(m_shown, shown) != shown)
        emit shownChanged();
}

void RigJoint::moveTo(const QMatrix4x4& frame) {
    m_position = frame.column(3).toVector3D();
    m_angles = art::anglesOf(frame);
    emit moved();
}

JointRig::JointRig(int joints) {
    for (int joint = 0; joint < joints; ++joint)
        new RigJoint(this);
}

QVariantList JointRig::joints() const {
    QVariantList all;
    for (QObject* joint : children())
        all << QVariant::fromValue(joint);
    return all;
}

void JointRig::setShown(bool shown) {
    if (std::exchange(m_shown, shown) != shown)
        emit shownChanged();
}

} // namespace golem
