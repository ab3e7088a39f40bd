#pragma once

#include "game/duel/players/Initiative.h"
#include "game/duel/players/StandIn.h"

namespace golem::playtest {

/// Plays like a human: notices each cue after a reaction time, judges by eye, mistimes, lapses and learns.
/// It thinks when something changes, and holds its input in between.
class HumanStandIn final : public StandIn {
public:
    HumanStandIn(const Skill& typical, std::uint64_t seed, TickBudget& budget);

private:
    /// A response that has been decided on.
    struct Act {
        Response meant;
        Span span; ///< As their error of timing makes it.
        int use = 0;
        bool hurried = false;
        bool byReflex = false;
        bool begun = false;
    };

    /// All that does not outlast a fight.
    struct Mind {
        Observation::Cues cues;
        int use = 0;
        std::optional<Act> act;
        Tick nextPlan = 0;
        Tick unsureUntil = 0; ///< Whether their last answer is working. They begin nothing else before then.
        Tick nextThought = 0;
        Tick foreseenAt = longAgo;
        double nextError = 0;    ///< Of the next response, in SDs.
        int judgedTelegraph = 0; ///< The one that `judgedError` is for.
        double judgedError = 0;
    };

    void regroup() override;
    Input decide(const Observation& view) override;

    // Seeing and learning.
    void takeIn(const Observation& view);
    void meetAttack(const Observation& view);
    void takeHit(const Observation& view, double damage);
    bool seesAttack(const Observation& view);
    const Forecast& foresee(const Observation& view);

    // Acting.
    Input think(const Observation& view);
    Input run(const Observation& view, const Errand& errand, Tick before);
    void plan(const Observation& view);
    void respond(const Observation& view, const Contact& contact);
    void takePrecaution(const Observation& view);
    double timingError(const Observation& view, const Encounter& encounter, const Contact& contact);
    Tick freeUntil(const Act& act) const;
    Input carryOut(const Observation& view, Act& act);
    void finishAct(const Observation& view);

    void thinkBy(Tick tick) { m_now.nextThought = std::min(m_now.nextThought, tick); }
    void planBy(Tick tick) { m_now.nextPlan = std::min(m_now.nextPlan, tick); }

    TickBudget& m_budget;
    HumanError m_humanError;
    Skill m_skill;
    Memory m_memory;
    Attention m_attention;
    Initiative m_initiative;
    Forecast m_forecast;
    Mind m_now;
};

} // namespace golem::playtest
