#pragma once

#include "game/duel/players/Lessons.h"
#include "game/fight/Skill.h"

#include <array>
#include <map>

namespace golem::playtest {

/// What a person has learned of one boss. Attacks are known by their looks, and every kind of learning closes
/// a fixed share of what is left, which gives an exponential curve.
class Memory {
public:
    /// How things stood as an attack began. Each runs from 0 toward 1.
    struct Recall {
        int attack = 0;
        double familiarity = 0; ///< With its timing.
        double layout = 0;      ///< The chance of knowing, from its pose, what is not yet drawn.
        double expectation = 0; ///< The chance that it was the one awaited.
    };

    /// Of the attacks that may come next and often hit up close.
    struct Fear {
        Bands outOfReach;
        bool helpless = false;  ///< Some of them have no answer there.
        bool blockable = false; ///< Some of those can be blocked.
    };

    explicit Memory(const Skill& skill) : m_skill(skill) {}

    /// Recalls an attack that has just begun, and then learns from seeing it.
    Recall meet(const duel::AttackTuning& look, int stage);
    /// Being hit shows where an attack goes better than watching it does.
    void beHitBy(int attack);
    /// The boss paused, so the next attack begins a sequence.
    void breakSequence() { m_lastTwo = {noAttack, noAttack}; }
    Lessons& lessons(int attack) { return m_attacks[attack].lessons; }
    std::optional<Fear> fear(int stage) const;
    bool canStandClearOfAll() const;

    /// Returns the chance that this opening was awaited, and then learns from it.
    double meetOpening();
    bool hasSeenAnOpening() const { return m_openingExpectation > 0; }

private:
    using Context = std::array<int, 3>; ///< The stage, and the two attacks before.

    struct Attack {
        duel::AttackTuning look;
        double familiarity = 0;
        double layout = 0;
        Lessons lessons;
    };

    int recognise(const duel::AttackTuning& look);

    Skill m_skill;
    std::vector<Attack> m_attacks;
    std::map<Context, std::map<int, double>> m_follows; ///< The strength of each attack that has come next.
    std::array<int, 2> m_lastTwo{noAttack, noAttack};
    double m_openingExpectation = 0;
};

} // namespace golem::playtest
