#include "game/duel/rules/BossMachine.h"
#include "game/duel/rules/StepContext.h"

#include <algorithm>
#include <utility>

namespace golem::duel {
namespace {

void begin(const StepContext& context, Phase phase, Tick length) {
    Boss& boss = context.boss;
    boss.phase = phase;
    boss.phaseSpan = {context.now, context.now + length};
    const bool attacking = phase == Phase::Windup || phase == Phase::Strike || phase == Phase::Recover;
    if (length > 0)
        context.report(
            {.type = EventType::Phase, .attack = attacking ? boss.attack : noAttack, .ticks = length});
}

void begin(const StepContext& context, Phase phase) {
    const Boss& boss = context.boss;
    begin(context, phase, phaseTicks(context.tuning, phase, boss.attack, boss.stage, boss.healthShare()));
}

void open(const StepContext& context, Tick length) {
    context.boss.opening = {context.now, context.now + length};
    context.boss.hitsInOpening = 0;
    if (length > 0)
        context.report({.type = EventType::Opening, .ticks = length});
}

void beginWindup(const StepContext& context, int slot) {
    Boss& boss = context.boss;
    boss.slot = slot;
    boss.attack = boss.loop[slot];
    boss.attackValues = context.tuning.attacks[boss.attack];
    ++boss.uses;
    ++boss.usesByAttack[boss.attack];
    begin(context, Phase::Windup);
    warnOfAttack(context);
}

void beginStrike(const StepContext& context) {
    begin(context, Phase::Strike, context.boss.attackValues.strike);
    launchAttack(context);
}

void beginLoop(const StepContext& context) {
    Boss& boss = context.boss;
    Random& random = context.world.patternRandom;
    const std::vector<int>& pattern = patternOf(context.tuning, boss.stage);
    const int size = int(pattern.size());
    boss.loop.clear();
    for (int slot = 0; slot < size; ++slot)
        boss.loop.add(std::uint8_t(pattern[context.tuning.rules.patternLoop ? slot : random.below(size)]));
    if (context.tuning.rules.patternLoop && boss.values.swapsAttacks && size > 1) {
        const int first = random.below(size);
        std::swap(boss.loop[first], boss.loop[(first + 1 + random.below(size - 1)) % size]);
    }
    if (const int finisher = finisherOf(context.tuning, boss.stage); finisher != noAttack)
        boss.loop.add(std::uint8_t(finisher));
    beginWindup(context, std::clamp(std::exchange(boss.firstSlot, 0), 0, boss.loop.size() - 1));
}

/// Moves on to the stage that the boss's health has reached. True if that is to be announced.
bool advanceStage(const StepContext& context) {
    const int stage = stageAt(context.tuning, context.boss.healthShare());
    if (stage <= context.boss.stage)
        return false;
    context.boss.stage = stage;
    return context.tuning.rules.phases;
}

void enter(const StepContext& context, PhaseChange change) {
    Boss& boss = context.boss;
    switch (change.to) {
    case Phase::Windup:
        return change.beginsLoop ? beginLoop(context) : beginWindup(context, boss.slot + 1);
    case Phase::Strike:
        return beginStrike(context);
    case Phase::Reel:
        boss.reelDistance = context.tuning.punish.distance;
        return begin(context, change.to);
    case Phase::Stun:
        boss.slot = boss.loop.size();
        begin(context, change.to);
        return open(context, boss.phaseSpan.length());
    case Phase::Transition:
        begin(context, change.to);
        return context.report({.type = EventType::Stage});
    case Phase::Recover:
    case Phase::Stagger:
    case Phase::Gap:
        return begin(context, change.to);
    }
}

void beginNextPhase(const StepContext& context) {
    const Boss& boss = context.boss;
    takeUpTuning(context.world, context.tuning);
    enter(context, changeAfter(boss.phase,
                               {.thresholdPassed = stageMayChangeAfter(boss.phase) && advanceStage(context),
                                .attacksLeft = boss.slot + 1 < boss.loop.size(),
                                .loopEndsInStun = context.tuning.punish.after == PunishAfter::Loop,
                                .stunBegun = boss.slot >= boss.loop.size()}));
}

/// A recovery of no length exists only if the strike earns an opening, which is not known until it is judged.
bool awaitsVerdict(const StepContext& context) {
    if (context.boss.phase != Phase::Strike)
        return false;
    const AttackTuning& attack = context.tuning.attacks[context.boss.attack];
    return attack.recover == 0 && attack.opening > 0;
}

void beginDuePhases(const StepContext& context) {
    while (context.now >= context.boss.phaseSpan.end && !awaitsVerdict(context))
        beginNextPhase(context);
}

/// Keeps the share of health that was left when the maximum is edited.
void rescale(double& health, double oldMaximum, double newMaximum) {
    if (oldMaximum != newMaximum)
        health = std::max(healthAfter(health / oldMaximum * newMaximum, 0), std::min(health, 1e-6));
}

} // namespace

void takeUpTuning(World& world, const Tuning& tuning) {
    rescale(world.hero.health, world.hero.values.health, tuning.hero.health);
    rescale(world.boss.health, world.boss.values.health, tuning.boss.health);
    world.hero.values = tuning.hero;
    world.boss.values = tuning.boss;
    world.arenaRadius = tuning.arenaRadius;
    // Marked spots keep the size and the fall that their gap was made for.
    const bool marked =
        world.boss.phase == Phase::Windup && world.boss.attackValues.firstHit().from == Placement::Scattered;
    if (world.boss.attack != noAttack && !marked)
        world.boss.attackValues = tuning.attacks[world.boss.attack];
}

void changePhases(const StepContext& context) {
    const Boss& boss = context.boss;
    if (boss.opening.end == context.now && boss.opening.length() > 0)
        context.report({.type = EventType::OpeningLapsed});
    beginDuePhases(context);
    if (context.now == 0 && boss.stage > 0 && context.tuning.rules.phases)
        context.report({.type = EventType::Stage});
}

void closeStrike(const StepContext& context, const Hazard& lastVolley) {
    Boss& boss = context.boss;
    const bool evaded = boss.useThatHit != lastVolley.use;
    if (evaded)
        context.report({.type = EventType::Evade, .attack = lastVolley.attack, .seen = lastVolley.seen});
    if (boss.uses != lastVolley.use || context.hero.health <= 0)
        return;

    const Tick opening = evaded ? context.tuning.attacks[boss.attack].opening : 0;
    if (boss.phase == Phase::Strike) {
        const int earlier = context.events.size();
        takeUpTuning(context.world, context.tuning);
        begin(context, Phase::Recover, opening);
        beginDuePhases(context);
        // Phase changes lead a tick's events, even these late ones.
        std::rotate(context.events.begin(), context.events.begin() + earlier, context.events.end());
    }
    if (opening > 0) {
        boss.phaseSpan.end = std::max(boss.phaseSpan.end, context.now + opening);
        open(context, opening);
    }
}

void closeOpening(const StepContext& context) {
    Boss& boss = context.boss;
    boss.opening = {};
    if (boss.health <= 0)
        return;
    if (const std::optional<Phase> next = phaseAfterUsedOpening(boss.phase, context.hero.values.offence)) {
        takeUpTuning(context.world, context.tuning);
        enter(context, {*next});
    } else {
        boss.phaseSpan.end = context.now;
    }
    beginDuePhases(context);
}

} // namespace golem::duel
