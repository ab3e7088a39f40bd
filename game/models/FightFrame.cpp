#include "game/models/FightFrame.h"

namespace golem {

FightFrame::FightFrame(const FightRunner& runner)
    : Instant(runner), world(fight.world()), previous(runner.previousWorld()),
      heroAt(mix(previous.hero.position, world.hero.position, fraction)),
      bossAt(mix(previous.boss.position, world.boss.position, fraction)) {}

} // namespace golem
