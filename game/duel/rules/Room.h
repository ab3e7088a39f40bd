#pragma once

#include "game/duel/rules/Attack.h"

namespace golem::duel {

/// What an attack needs in view, in units. No rule reads it.
struct Room {
    float rim = 0; ///< Round the boss.
    float behindHero = 0;
    float besideHero = 0;
    float rise = 0;     ///< Of the eye, so that marks on the floor are not seen edge on.
    float overhead = 0; ///< How much of the air over the boss's head it needs, from 0 to 1.

    static Room neededBy(const AttackTuning& attack);
    /// For a roar with raised arms, over the words that announce it.
    static constexpr Room ofTransition() { return {.behindHero = 1.8F, .overhead = 1}; }
    bool operator==(const Room&) const = default;
};

inline constexpr std::array roomParts{&Room::rim, &Room::behindHero, &Room::besideHero, &Room::rise,
                                      &Room::overhead};

/// The room in view as it eases to what is wanted: quickly as it widens, and slowly back.
class Framing {
public:
    void want(const Room& room, Tick now);
    Room at(Tick tick) const;

    bool operator==(const Framing&) const = default;

private:
    Room m_from;
    Room m_to;
    Tick m_since = 0;
};

} // namespace golem::duel
