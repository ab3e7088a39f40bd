#pragma once

#include "game/core/Input.h"
#include "game/fight/Skill.h"
#include "game/threefold/players/Sight.h"

#include <deque>

namespace golem::playtest {

/// Threefold's stand-in. It knows where its own hero is, and sees everything else a reaction time late.
///
/// Its kind sets that delay and its errors. The masher never dissolves, and the runner attacks only
/// spawners.
class ThreefoldStandIn {
public:
    ThreefoldStandIn(StandInKind player, std::uint64_t seed);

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

    StandInKind m_player;
    HumanError m_humanError;
    Skill m_skill;
    std::deque<Glance> m_glances; ///< The first is the latest that it has taken in.
    Tick m_nextTick = longAgo;
    Tick m_nextSwing = 0;
    Tick m_nextMist = 0;
    Tick m_lead = 0; ///< How long before a blow it means to dissolve.
    Passage m_passage;
};

} // namespace golem::playtest
