#pragma once

#include "app/duel/looks/ClipPlan.h"
#include "app/duel/looks/ModelFit.h"
#include "app/play/scene/rigs/WatchedModel.h"

namespace golem {

/// A preset's looks together with its model: what to draw, and with which clips.
class BossLook : public QObject {
    Q_OBJECT

public:
    /// A preset of another rule set has no looks. It must have no problems.
    void follow(const Preset& preset);

    const Looks& looks() const { return m_looks; }
    /// Null if the preset names none.
    const WatchedModel* model() const { return m_model.get(); }
    /// Null while the built-in body plays. The plan and the fit are then empty.
    const std::shared_ptr<const art::Skeleton>& skeleton() const { return m_skeleton; }
    const ClipPlan& plan() const { return m_plan; }
    const art::ModelFit& fit() const { return m_fit; }

signals:
    void changed();
    /// Its model was read, or could not be. It comes after changed().
    void modelRead();

private:
    void workOut(bool refit);

    Looks m_looks;
    double m_bodyRadius = 0;
    std::shared_ptr<WatchedModel> m_model;
    std::shared_ptr<const art::Skeleton> m_skeleton;
    ClipPlan m_plan;
    art::ModelFit m_fit;
};

} // namespace golem
