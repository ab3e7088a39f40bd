#include "app/duel/looks/BossLook.h"

#include "game/duel/fields/DuelFields.h"

#include <utility>

namespace golem {

void BossLook::follow(const Preset& preset) {
    const bool own = preset.follows(duel::schema());
    const Looks looks = own ? Looks::of(preset) : Looks();
    const double bodyRadius = own ? preset.number("boss.bodyRadius") : 0;
    if (looks == m_looks && bodyRadius == m_bodyRadius)
        return;
    if (looks.model != m_looks.model) {
        if (m_model)
            m_model->disconnect(this);
        m_model = WatchedModel::of(looks.model);
        const auto take = [this] {
            workOut(false);
            emit modelRead();
        };
        if (m_model) // Queued, since whoever hears of it may choose another model.
            connect(m_model.get(), &WatchedModel::changed, this, take, Qt::QueuedConnection);
    }
    // Fitting is slow, and no attack's clip or mark changes it.
    Looks unchanged = looks;
    unchanged.attacks = m_looks.attacks;
    const bool refit = unchanged != m_looks || bodyRadius != m_bodyRadius;
    m_looks = looks;
    m_bodyRadius = bodyRadius;
    workOut(refit);
}

void BossLook::workOut(bool refit) {
    const auto before = std::exchange(m_skeleton, m_model ? m_model->skeleton() : nullptr);
    m_plan = m_skeleton ? ClipPlan(m_looks, *m_skeleton) : ClipPlan();
    if (refit || before != m_skeleton)
        m_fit = m_skeleton ? art::ModelFit(*m_skeleton, m_looks, m_plan.of(Role::Idle), m_bodyRadius)
                           : art::ModelFit();
    emit changed();
}

} // namespace golem
