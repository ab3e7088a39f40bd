#pragma once

#include "game/duel/rules/Tuning.h"
#include "game/fight/Skill.h"

#include <array>
#include <map>

namespace golem::playtest {

/// What a person has learned of one boss. Attacks are known by their looks, and every kind of learning closes
/// a fixed share of what is left, which gives an exponential curve.
class Memory {
public:
    struct Attack {
        duel::AttackTuning look;
        double familiarity = 0; ///< From 0 toward 1.
        bool rollFails = false; ///< It has hit through a roll.
    };

    /// How things stood as an attack began.
    struct Recall {
        int attack = 0;
        double familiarity = 0;
        double expectation = 0; ///< The chance that it was the one awaited.
    };

    explicit Memory(const Skill& skill) : m_skill(skill) {}

    /// Recalls an attack that has just begun, and then learns from seeing it.
    Recall meet(const duel::AttackTuning& look, int stage);
    /// The boss paused, so the next attack begins a sequence.
    void breakSequence() { m_lastTwo = {noAttack, noAttack}; }
    Attack& attack(int index) { return m_attacks[index]; }

    /// Returns the chance that this opening was awaited, and then learns from it.
    double meetOpening();

private:
    using Context = std::array<int, 3>; ///< The stage, and the two attacks before.

    int recognise(const duel::AttackTuning& look);

    Skill m_skill;
    std::vector<Attack> m_attacks;
    std::map<Context, std::map<int, double>> m_follows; ///< The strength of each attack that has come next.
    std::array<int, 2> m_lastTwo{noAttack, noAttack};
    double m_openingExpectation = 0;
};

} // namespace golem::playtest
