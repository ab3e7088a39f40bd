#pragma once

#include "game/duel/players/EscapeSearch.h"
#include "game/duel/players/Placement.h"
#include "game/duel/players/StandIn.h"

namespace golem::playtest {

/// Sees each cue as it appears, and finds its answer by playing the rules ahead. It strikes only when it has
/// found a way out for afterwards.
class PerfectStandIn final : public StandIn {
public:
    explicit PerfectStandIn(TickBudget& budget) : m_budget(budget) {}

private:
    void regroup() override;
    Input decide(const Observation& view) override;

    void forgetTheBoss();
    void takeIn(const Observation& view);
    void reconsider(const Observation& view);
    void tryErrand(const Observation& view, const Sandbox& sandbox);
    /// What it does when nothing threatens it. The boss warns of nothing more until `restEnds`.
    Input atEase(const Observation& view, Tick restEnds) const;
    Routine escape(const Observation& view, const Sandbox& sandbox);

    TickBudget& m_budget;
    std::optional<Placement> m_placement;
    int m_placedStage = -1;
    std::array<int, duel::maxAttacks> m_failures{}; ///< Searches that found no way past each attack.
    std::map<int, std::pair<duel::AttackTuning, duel::HeroTuning>> m_looks; ///< As each attack was last met.
    Observation::Cues m_cues;
    int m_use = 0;
    int m_nextAttack = noAttack;
    Routine m_routine;
    Tick m_nextErrand = 0;
    double m_bossHealth = 0;
    Tick m_lastBlow = 0;
};

} // namespace golem::playtest
