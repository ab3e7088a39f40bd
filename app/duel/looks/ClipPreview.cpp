#include "app/duel/looks/ClipPreview.h"

#include "app/play/scene/shapes/Carving.h"
#include "game/duel/rules/Camera.h"

namespace golem {

ClipPreview::ClipPreview() {
    constexpr float radius = 4.6F; // Units.
    m_floor.show(art::lathe(24, {{-0.3F, radius, radius}, {0, radius, radius}}, {art::rgb(0x3a3d4e)}),
                 radius);
    m_light.show(30, {}, {}, {});
}

void ClipPreview::show(const BossLook& look, const art::ClipSample& sample) {
    const art::ModelFit& fit = look.fit();
    m_rig.show(look.skeleton(), look.looks().hiddenParts);
    art::JointFrames joints = fit.applied(look.skeleton()->pose(sample));
    const QMatrix4x4 centred = art::placed({0, 0, fit.setBack});
    for (QMatrix4x4& joint : joints)
        joint = centred * joint;
    m_rig.bend(joints);
    m_size = float(duel::golemHeight) / std::max(fit.height, 0.55F * fit.length);
    turnBy(0);
}

void ClipPreview::turnBy(float degrees) {
    m_yaw += degrees;
    standAt(art::placed({}, {0, m_yaw, 0}), {m_size, m_size, m_size});
}

} // namespace golem
