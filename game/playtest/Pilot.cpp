#include "game/playtest/Pilot.h"

#include "game/playtest/StandIn.h"
#include "game/playtest/threefold/Adventurer.h"

namespace golem::playtest {

std::function<Input(const Fight&)> pilotFor(Player player, std::uint64_t seed) {
    return [duellist = std::shared_ptr(newStandIn(player, seed)),
            adventurer = std::make_shared<Adventurer>(player, seed)](const Fight& fight) {
        return fight.isDuel() ? duellist->play({fight.world(), fight.tuning()})
                              : adventurer->play(Sight(fight.threefoldWorld(), fight.threefoldTuning()));
    };
}

} // namespace golem::playtest
