#pragma once

#include "game/duel/players/Footwork.h"

namespace golem::playtest {

/// A way to meet an attack.
enum class Tactic : std::uint8_t {
    Stay,   ///< Nothing looks like reaching the hero.
    Leave,  ///< A straight walk to clear floor.
    Circle, ///< Round the boss, until its strike is over.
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
    /// It hit, and they had no answer to give.
    void beHelpless() { ++m_helpless; }
    bool hasBeenHelpless() const { return m_helpless > 0; }
    /// Whether most of its uses have left them helpless. Those that they kept away from do not count.
    bool isFeared() const;
    void keepAway() { --m_met; }

    bool rollFails = false;          ///< It has hit through a roll.
    double openingsLost = 0;         ///< From 0 to 1: how often leaving it has cost the opening of late.
    std::optional<Bands> outOfReach; ///< Where it passes one who stands still, or leaves time to step aside.
    bool blockable = false;

private:
    std::array<double, tacticCount> m_doubt{};
    int m_met = 0;
    int m_helpless = 0;
};

} // namespace golem::playtest
