#include "app/duel/scene/fighters/BossModel.h"

namespace golem {

BossModel::BossModel() {
    connect(&m_look, &BossLook::changed, this, &BossModel::chooseBody);
}

duel::Figure BossModel::figure(const FightFrame& frame) const {
    if (m_look.skeleton())
        return {m_look.fit().height, m_look.fit().halfSpan};
    const art::Build& build = m_builtIn.plan().build;
    const double size = frame.world.boss.values.bodyRadius / build.radius;
    return {m_look.looks().height.value_or(build.height * size) * build.framed, build.halfSpan * size};
}

void BossModel::chooseBody() {
    m_imported.rig().show(m_look.skeleton(), m_look.looks().hiddenParts);
    m_builtIn.wear(art::BodyPlan::of(m_look.looks().body), m_look.looks().height);
    m_builtIn.rig().setShown(!m_look.skeleton());
    m_body = m_look.skeleton() ? static_cast<art::BossBody*>(&m_imported) : &m_builtIn;
}

} // namespace golem
