#include "game/duel/models/FightFrame.h"

#include "game/duel/DuelFight.h"

namespace golem {

FightFrame::FightFrame(const FightRunner& runner)
    : Instant(runner), looks(runner.looks()), world(duel::worldOf(fight)),
      previous(runner.previousWorld<duel::World>()),
      heroAt(mix(previous.hero.position, world.hero.position, fraction)),
      bossAt(mix(previous.boss.position, world.boss.position, fraction)) {
    constexpr double slowSeconds = 1;
    constexpr double slowSpeed = 0.3;
    if (!world.over())
        return;
    aftermath = age(world.tick - 1);
    if (world.result == Result::Victory)
        time -= std::min(aftermath, slowSeconds) * (1 - slowSpeed) * ticksPerSecond;
}

} // namespace golem
