#pragma once

#include "game/duel/players/Footwork.h"

namespace golem::playtest {

/// A way to meet an attack.
enum class Tactic : std::uint8_t {
    Stay,   ///< Nothing looks like reaching the hero.
    Leave,  ///< A straight walk to clear floor.
    Circle, ///< Round the boss, to clear floor or until its strike is over.
    Flee,   ///< Away from the boss, until its strike is over.
    Roll,
    Jump,
    Block,
    Parry,
};
constexpr std::size_t tacticCount = 8;

/// What one attack has taught a person about answering it.
class Lessons {
public:
    /// From 1, falling as the tactic keeps failing.
    double trust(Tactic tactic) const;
    /// A use has begun. Old failures fade a little.
    void meet();
    void succeed(Tactic tactic);
    /// `surprise` runs from 0, for a failure that was foreseen, to 1.
    void fail(Tactic tactic, double surprise);
    /// `helpless`: they had no answer to give.
    void beHit(bool helpless);
    /// They stood where it did not come, so this use says nothing of how it goes up close.
    void keepAway();
    /// Once it has hit, they stand clear of it when that costs nothing.
    bool isAvoided() const { return m_hasHit; }
    /// Whether it mostly leaves them helpless, so that they will give up blows to stand clear of it.
    bool isFeared() const { return m_helpless >= 2 && 2 * m_helpless >= m_met; }

    bool rollFails = false;  ///< It has hit through a roll.
    bool opens = false;      ///< An opening has followed it.
    double openingsLost = 0; ///< From 0 to 1: how often leaving it has cost the opening of late.
    /// Where it passes one who stands still, or leaves time to step aside.
    std::optional<Bands> outOfReach;
    bool blockable = false;

private:
    std::array<double, tacticCount> m_doubt{};
    int m_met = 0;
    bool m_hasHit = false;
    int m_helpless = 0;
};

} // namespace golem::playtest
