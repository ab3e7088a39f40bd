#include "game/fight/Rules.h"

#include "game/preset/Compile.h"
#include "game/sim/duel/Step.h"

#include <algorithm>
#include <utility>

namespace golem {
namespace {

/// Attacks keep their count of uses by name when the list changes.
void carryUsesOver(duel::Boss& boss, const duel::Tuning& before, const duel::Tuning& after) {
    const auto uses = std::exchange(boss.usesByAttack, {});
    for (std::size_t attack = 0; attack < after.attackNames.size(); ++attack) {
        const auto old = std::ranges::find(before.attackNames, after.attackNames[attack]);
        if (old != before.attackNames.end())
            boss.usesByAttack[attack] = uses[old - before.attackNames.begin()];
    }
}

} // namespace

duel::Tuning DuelRules::compiled(const Preset& preset) {
    return compile(preset);
}

duel::World DuelRules::begun(const Tuning& tuning, const FightLog& log) {
    if (!log.start)
        return duel::newWorld(tuning, log.seed, log.timeLimit);
    Tuning weakened = tuning;
    weakened.boss.startHealth = log.start->bossHealthShare;
    World world = duel::newWorld(weakened, log.seed, log.timeLimit);
    duel::restartStage(world, weakened, log.start->slot);
    return world;
}

void DuelRules::takeUp(World& world, const Tuning& before, const Tuning& after) {
    if (duel::sameStructure(before, after))
        return;
    carryUsesOver(world.boss, before, after);
    duel::restartStage(world, after);
}

bool DuelRules::supersedes(const World& world, Tick tick, const Tuning& edit, const Tuning& after) {
    return tick > world.boss.phaseSpan.begin && duel::sameStructure(edit, after);
}

threefold::Tuning ThreefoldRules::compiled(const Preset& preset) {
    return compileThreefold(preset);
}

threefold::World ThreefoldRules::begun(const Tuning& tuning, const FightLog& log) {
    return threefold::newWorld(tuning, log.seed, log.timeLimit, log.start.value_or(StartPoint()).progress);
}

void ThreefoldRules::takeUp(World& world, const Tuning& before, const Tuning& after) {
    if (!threefold::sameStructure(world, before, after))
        threefold::restartLevel(world, after);
}

} // namespace golem
