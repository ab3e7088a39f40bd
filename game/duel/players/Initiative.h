#pragma once

#include "game/duel/players/Attention.h"

namespace golem::playtest {

/// An input to hold, and when to think again.
struct Errand {
    Input input;
    Tick until = never;
};

/// What a person does with the time that the boss leaves them: strike, heal, and choose where to wait.
class Initiative {
public:
    /// `greed` runs from 0 to 1.
    Initiative(double greed, Memory& memory) : m_greed(greed), m_memory(memory) {}

    void beginFight() { m_fight = {}; }
    /// Call it as an attack begins, with the one before.
    void meetAttack(const Observation& view, const Encounter* last);
    void seeOpening() { m_fight.hadOpening = true; }
    /// A blow will land so many ticks after its attack began.
    void seeBlow(Tick warning) { m_shortestWarning = std::min(m_shortestWarning, warning); }
    void takeDamage(double damage);
    /// Call it for the first hit of each use.
    void beHit(const Observation& view);
    /// Judges when the boss will next attack. `last` is its present attack, or else its last.
    void judgeRest(const Observation& view, const Encounter* last);

    /// From 0 to 1: how long they have gone without hurting the boss.
    double hunger() const;
    /// The ticks that they leave between the end of a swing and an answer.
    Tick margin() const { return toTicks(0.3 - 0.2 * m_greed) + caution(); }

    /// Heals or strikes, if that can be done by `freeUntil`. `open`: they have noticed an opening.
    std::optional<Errand> useTime(const Observation& view, bool open, Tick freeUntil) const;
    /// Goes to where they want to meet the next attack, and guards there if they have no other answer.
    Errand wait(const Observation& view, bool seesAttack) const;

private:
    /// How they mean to meet what may come next.
    struct Posture {
        Stance stance;
        bool attacking = false; ///< They stay at the boss, and swing into its windups.
        bool away = false;      ///< The stance is out of reach of something that has hit them.
        bool guards = false;
        bool urgent = false; ///< They will give up blows to be ready in time.
    };

    /// How one way of fighting has gone.
    struct Record {
        int attacks = 0;
        double dealt = 0;
        double taken = 0;
    };

    /// All that does not outlast a fight.
    struct InFight {
        Tick restEnds = 0;
        Tick restDoubt = 0;    ///< The SD of that judgement.
        double bossHealth = 0; ///< As the last attack began.
        int barrenAttacks =
            0; ///< In a row, with the boss hardly hurt, or only by parries that nothing else can replace.
        bool hadOpening = false;
        bool bold = false; ///< They met the last attack at the boss's feet.
    };

    bool boldnessHasPaid() const;
    Tick caution() const { return boldnessHasPaid() ? 0 : m_caution; }
    bool winsTrade(const Observation& view, double hitShare) const;
    bool staysOnTheAttack(const Observation& view) const;
    Posture posture(const Observation& view) const;
    std::optional<Errand> heal(const Observation& view, Tick freeUntil) const;
    Tick lastTickToStrike(const Observation& view, bool open) const;

    double m_greed;
    Memory& m_memory;
    Tick m_caution = 0; ///< Learned from being caught in a swing.
    Tick m_shortestWarning = never;
    double m_hardestBlow = 0;
    double m_damageTaken = 0;
    bool m_opensByItself = false; ///< They have seen an opening that took no parry.
    int m_usesMet = 0;
    int m_cleanMisses = 0;
    int m_usesThatHit = 0;
    Record m_bold;
    Record m_careful;
    InFight m_fight;
};

} // namespace golem::playtest
