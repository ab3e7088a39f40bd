#include "game/duel/rules/BossMachine.h"

namespace golem::duel {

Tick phaseTicks(const Tuning& tuning, Phase phase, int attack, int stage, double healthShare) {
    switch (phase) {
    case Phase::Windup:
        return windupTicks(tuning, attack, stage, healthShare);
    case Phase::Strike:
        return tuning.attacks[attack].strike;
    case Phase::Recover:
        return tuning.attacks[attack].recover;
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
