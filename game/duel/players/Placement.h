#pragma once

#include "game/core/TickBudget.h"
#include "game/duel/players/Footwork.h"
#include <map>

namespace golem::playtest {

/// Where `perfect` waits, so that the next attack has an answer.
struct Post {
    Stance stance;
    bool usual = true;
    /// Whether that attack has an answer where the hero strikes from too, so that it need not leave in time.
    bool safeUpClose = true;
};

/// Rehearses each attack of the stage at one distance after another, the usual one first.
class Placement {
public:
    Placement(const Observation& view, TickBudget& budget);

    /// One that suits every attack. If none does, one for `next`, or else for what followed this attack
    /// before.
    const Post& post(int next) const;
    /// Call it as each attack begins.
    void meetAttack(int attack);

private:
    Post m_forAll;
    std::map<int, Post> m_forEach; ///< Empty if one suits them all.
    std::map<int, int> m_cameAfter;
    int m_last = noAttack;
};

} // namespace golem::playtest
