#include "game/duel/rules/BossMachine.h"

namespace golem::duel {

Tick phaseTicks(const Tuning& tuning, Phase phase, int attack, int stage, double healthShare) {
    const double speed = stagePlayed(tuning, stage).speed;
    switch (phase) {
    case Phase::Windup:
        return windupTicks(tuning, attack, stage, healthShare);
    case Phase::Strike:
        return speed == 1 ? tuning.attacks[attack].strike : attackIn(tuning, attack, stage).strike;
    case Phase::Recover:
        return hastened(tuning.attacks[attack].recover, speed);
    case Phase::Stagger:
        return tuning.boss.stagger;
    case Phase::Gap:
        return gapTicks(tuning, stage);
    case Phase::Reel:
        return std::max(tuning.punish.reel, 1);
    case Phase::Stun:
        return stunTicks(tuning);
    case Phase::Transition:
        break;
    }
    return tuning.stages[stage].transition;
}

} // namespace golem::duel
