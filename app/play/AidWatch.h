#pragma once

#include "game/fight/models/FightRunner.h"

namespace golem {

/// Tells whether a fight has had help from the studio: stepping, an edit, invincibility, a change of speed
/// or a stand-in.
class AidWatch {
public:
    /// Call it whenever the fight moves or its state changes.
    void observe(const FightRunner& runner) {
        const Fight& fight = runner.fight();
        m_pausedAt = runner.paused() ? std::optional(m_pausedAt.value_or(fight.position())) : std::nullopt;
        const bool stepped = m_pausedAt && *m_pausedAt != fight.position();
        m_aided = stepped || fight.log().revisions.size() > 1 || !fight.log().invincibility.empty() ||
                  runner.speed() != 1 || runner.hasStandIn();
    }

    bool aided() const { return m_aided; }

private:
    std::optional<Tick> m_pausedAt;
    bool m_aided = false;
};

} // namespace golem
