#include "game/duel/models/FightFrame.h"

#include "game/duel/DuelFight.h"
#include "game/duel/fields/LookFields.h"

namespace golem {

FightFrame::FightFrame(const FightRunner& runner)
    : Instant(runner), looks(runner.looks()), world(duel::worldOf(fight)),
      previous(runner.previousWorld<duel::World>()),
      heroAt(mix(previous.hero.position, world.hero.position, fraction)),
      bossAt(mix(previous.boss.position, world.boss.position, fraction)), finale(runner.hasFinale()) {
    constexpr double slowSeconds = 1;
    constexpr double slowSpeed = 0.3;
    if (runner.leadIn() > 0 && duel::bodyLookIn(looks) != duel::BodyLook::Golem)
        woken = 1 - runner.leadIn() / wakingSeconds;
    if (!world.over())
        return;
    aftermath = age(world.tick - 1);
    if (world.result == Result::Victory)
        time -= std::min(aftermath, slowSeconds) * (1 - slowSpeed) * ticksPerSecond;
}

QString FightFrame::bossNoun() const {
    return looks.at("boss.model") == Value() && duel::bodyLookIn(looks) == duel::BodyLook::Golem ? "golem"
                                                                                                 : "guardian";
}

} // namespace golem
