#pragma once

#include "game/fight/models/FightRunner.h"

namespace golem {

/// Tells whether a fight has had help from the studio: stepping, an edit other than of a look, invincibility,
/// a change of speed or a stand-in. A drill counts as helped.
class AidWatch {
public:
    /// Call it whenever the fight moves or its state changes.
    void observe(const FightRunner& runner) {
        const Fight& fight = runner.fight();
        m_pausedAt = runner.paused() ? std::optional(m_pausedAt.value_or(fight.position())) : std::nullopt;
        const bool stepped = m_pausedAt && *m_pausedAt != fight.position();
        m_aided = stepped || rulesWereEdited(fight.log().revisions) || !fight.log().invincibility.empty() ||
                  runner.speed() != 1 || runner.hasStandIn() || runner.drilling();
    }

    bool aided() const { return m_aided; }

private:
    /// It is asked on every frame, so the answer is kept until the revisions change.
    bool rulesWereEdited(const std::vector<Revision>& revisions) {
        if (revisions.size() == 1) {
            m_judged.reset();
            return false;
        }
        if (m_judged != revisions.back()) {
            m_judged = revisions.back();
            m_edited = std::ranges::any_of(revisions, [&](const Revision& each) {
                return !each.preset.sameButForLooks(revisions.front().preset);
            });
        }
        return m_edited;
    }

    std::optional<Revision> m_judged; ///< The last revision when m_edited was worked out.
    bool m_edited = false;
    std::optional<Tick> m_pausedAt;
    bool m_aided = false;
};

} // namespace golem
