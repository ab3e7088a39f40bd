#pragma once

#include "game/duel/rules/World.h"

namespace golem::playtest {

/// The attack on screen and the rest of its string, alone, as a fight that the rules can play on in the mind.
struct Sandbox {
    /// `asDrawn`: every hit is as wide as its drawing.
    Sandbox(duel::World seen, const duel::Tuning& whole, bool asDrawn);

    /// Whether nothing in `at` can hurt any more.
    static bool isClear(const duel::World& at);
    /// When the last strike of the string will end, at the latest.
    Tick endOfString() const;

    duel::World world;
    duel::Tuning tuning;
};

/// The attacks with which the boss can begin a string in one stage, but not their order.
class Repertoire {
public:
    Repertoire(const duel::Tuning& tuning, int stage, bool asDrawn);

    const std::vector<int>& attacks() const { return m_attacks; }
    /// The attack, just begun against a hero who awaited it this many units away. Nothing if the boss would
    /// not choose it there.
    std::optional<Sandbox> meet(int attack, double distance) const;

private:
    const duel::Tuning& m_tuning;
    int m_stage;
    bool m_asDrawn;
    std::vector<int> m_attacks;
};

} // namespace golem::playtest
