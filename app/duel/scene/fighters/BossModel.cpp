#include "app/duel/scene/fighters/BossModel.h"

namespace golem {

BossModel::BossModel() {
    connect(&m_look, &BossLook::changed, this, &BossModel::chooseBody);
}

duel::Figure BossModel::figure(const FightFrame& frame) const {
    if (m_look.skeleton())
        return {m_look.fit().height, m_look.fit().halfSpan};
    const duel::Figure golem = duel::Figure::ofGolem(frame.world.boss.values.bodyRadius);
    return {m_look.looks().height.value_or(golem.height), golem.halfSpan};
}

void BossModel::chooseBody() {
    m_imported.rig().show(m_look.skeleton(), m_look.looks().hiddenParts);
    m_golem.setHeight(m_look.looks().height);
    m_golem.rig().setShown(!m_look.skeleton());
    m_body = m_look.skeleton() ? static_cast<art::BossBody*>(&m_imported) : &m_golem;
}

} // namespace golem
