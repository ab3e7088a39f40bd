#include "game/duel/models/FightFrame.h"

#include "game/duel/DuelFight.h"

namespace golem {

FightFrame::FightFrame(const FightRunner& runner)
    : Instant(runner), world(duel::worldOf(fight)), previous(runner.previousWorld<duel::World>()),
      heroAt(mix(previous.hero.position, world.hero.position, fraction)),
      bossAt(mix(previous.boss.position, world.boss.position, fraction)) {}

} // namespace golem
