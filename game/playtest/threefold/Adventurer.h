#pragma once

#include "game/playtest/Skill.h"
#include "game/playtest/threefold/Sight.h"
#include "game/sim/Input.h"

#include <deque>

namespace golem::playtest {

/// Threefold's stand-in. It knows where its own hero is, and sees everything else a reaction time late.
///
/// The Player sets that delay and its errors. The masher never dissolves, and the runner attacks only
/// spawners.
class Adventurer {
public:
    Adventurer(Player player, std::uint64_t seed);

    /// The input for the tick about to be played. After a jump in time it looks afresh.
    Input play(const Sight& sight);

private:
    struct Glance {
        Tick understood = 0;
        Sight sight;
    };

    /// Mist that is under way.
    struct Passage {
        Vec2 goal;
        Tick release = longAgo; ///< No later than this.
    };

    void look(const Sight& sight);
    Input steerMist(const Sight& self);
    std::optional<Input> dissolveIfWise(const Sight& self, const Sight& seen);
    Input dissolveToward(const Sight& self, const Sight& seen, int way);
    Input engage(const Sight& self, const Sight::Foe& target);
    Input goOn(const Sight& self, const Sight& seen);

    Player m_player;
    Nerves m_nerves;
    Skill m_skill;
    std::deque<Glance> m_glances; ///< The first is the latest that it has taken in.
    Tick m_nextTick = longAgo;
    Tick m_nextSwing = 0;
    Tick m_nextMist = 0;
    Tick m_lead = 0; ///< How long before a blow it means to dissolve.
    Passage m_passage;
};

} // namespace golem::playtest
