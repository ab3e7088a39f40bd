#pragma once

#include "game/duel/players/Attention.h"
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
        Tick nextThought = 0;
        Tick foreseenAt = longAgo;
        Input held;
        double nextError = 0;  ///< Of the next response, in SDs.
        Tick restEnds = 0;     ///< As they judge it.
        double bossHealth = 0; ///< As the last attack began.
        int barrenAttacks = 0; ///< In a row, with the boss hurt only after a parry, or not at all.
        bool hadOpening = false;
        int judgedTelegraph = 0; ///< The one that `judgedError` is for.
        double judgedError = 0;
    };

    void regroup() override;
    Input decide(const Observation& view) override;

    // Seeing and learning.
    Input attend(const Observation& view);
    void takeIn(const Observation& view);
    void meetAttack(const Observation& view);
    void takeHit(const Observation& view, double damage);
    const Forecast& foresee(const Observation& view);

    // Defence.
    Input think(const Observation& view);
    void plan(const Observation& view);
    void respond(const Observation& view, const Contact& contact);
    void takePrecaution(const Observation& view);
    double timingError(const Observation& view, const Encounter& encounter, const Contact& contact);
    Tick freeUntil(const Act& act) const;
    Input carryOut(const Observation& view, Act& act);
    void finishAct(const Observation& view);

    // The time that is left over.
    std::optional<Input> useTime(const Observation& view, Tick freeUntil);
    Input wait(const Observation& view);
    std::optional<Memory::Fear> fear(const Observation& view) const;
    std::optional<Stance> refuge(const Observation& view, const Memory::Fear& fear) const;
    bool chips(const Observation& view) const;
    bool seesAttack(const Observation& view);
    double hunger() const;

    void thinkBy(Tick tick) { m_now.nextThought = std::min(m_now.nextThought, tick); }
    void planBy(Tick tick) { m_now.nextPlan = std::min(m_now.nextPlan, tick); }

    TickBudget& m_budget;
    HumanError m_humanError;
    Skill m_skill;
    double m_greed;     ///< From 0 to 1.
    Tick m_caution = 0; ///< Learned from being caught in a swing.
    double m_hardestBlow = 0;
    double m_damageTaken = 0;
    int m_usesThatHit = 0;
    Memory m_memory;
    Attention m_attention;
    Forecast m_forecast;
    Mind m_now;
};

} // namespace golem::playtest
