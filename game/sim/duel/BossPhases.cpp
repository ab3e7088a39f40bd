#include "game/sim/duel/Turn.h"

#include <algorithm>
#include <utility>

namespace golem::duel {
namespace {

void begin(const Turn& turn, Phase phase, Tick length) {
    Boss& boss = turn.boss;
    boss.phase = phase;
    boss.phaseSpan = {turn.now, turn.now + length};
    const bool attacking = phase == Phase::Windup || phase == Phase::Strike || phase == Phase::Recover;
    if (length > 0)
        turn.report(
            {.type = EventType::Phase, .attack = attacking ? boss.attack : noAttack, .ticks = length});
}

void open(const Turn& turn, Tick length) {
    turn.boss.opening = {turn.now, turn.now + length};
    turn.boss.hitsInOpening = 0;
    if (length > 0)
        turn.report({.type = EventType::Opening, .ticks = length});
}

void beginWindup(const Turn& turn, int slot) {
    Boss& boss = turn.boss;
    boss.slot = slot;
    boss.attack = boss.loop[slot];
    boss.attackValues = turn.tuning.attacks[boss.attack];
    ++boss.uses;
    ++boss.usesByAttack[boss.attack];
    begin(turn, Phase::Windup, windupTicks(turn.tuning, boss.attack, boss.stage, boss.healthShare()));
    warnOfAttack(turn);
}

void beginStrike(const Turn& turn) {
    AttackTuning& values = turn.boss.attackValues;
    // Marked rocks keep the size and the fall that their gap was made for.
    if (values.kind == AttackKind::Rocks)
        values = (turn.world.hazards.end() - 1)->values;
    begin(turn, Phase::Strike, values.strikeTicks());
    launchAttack(turn);
}

void beginLoop(const Turn& turn) {
    Boss& boss = turn.boss;
    Random& random = turn.world.patternRandom;
    const std::vector<int>& pattern = patternOf(turn.tuning, boss.stage);
    const int size = int(pattern.size());
    boss.loop.clear();
    for (int slot = 0; slot < size; ++slot)
        boss.loop.add(std::uint8_t(pattern[turn.tuning.rules.patternLoop ? slot : random.below(size)]));
    if (turn.tuning.rules.patternLoop && boss.values.swapsAttacks && size > 1) {
        const int first = random.below(size);
        std::swap(boss.loop[first], boss.loop[(first + 1 + random.below(size - 1)) % size]);
    }
    if (const int finisher = finisherOf(turn.tuning, boss.stage); finisher != noAttack)
        boss.loop.add(std::uint8_t(finisher));
    beginWindup(turn, std::clamp(std::exchange(boss.firstSlot, 0), 0, boss.loop.size() - 1));
}

/// Moves on to the stage that the boss's health has reached. True if that began a transition.
bool announceStage(const Turn& turn) {
    const int stage = stageAt(turn.tuning, turn.boss.healthShare());
    if (stage <= turn.boss.stage)
        return false;
    turn.boss.stage = stage;
    if (!turn.tuning.rules.phases)
        return false;
    begin(turn, Phase::Transition, turn.tuning.stages[stage].transition);
    turn.report({.type = EventType::Stage});
    return true;
}

void leaveGap(const Turn& turn) {
    Boss& boss = turn.boss;
    if (boss.slot + 1 < boss.loop.size()) {
        beginWindup(turn, boss.slot + 1);
    } else if (turn.tuning.punish.after == PunishAfter::Loop) {
        boss.reelDistance = turn.tuning.punish.distance;
        begin(turn, Phase::Reel, std::max(turn.tuning.punish.reel, 1));
    } else {
        beginLoop(turn);
    }
}

void beginNextPhase(const Turn& turn) {
    Boss& boss = turn.boss;
    takeUpTuning(turn.world, turn.tuning);
    switch (boss.phase) {
    case Phase::Windup:
        beginStrike(turn);
        break;
    case Phase::Strike:
        begin(turn, Phase::Recover, boss.attackValues.recover);
        break;
    case Phase::Recover:
    case Phase::Stagger:
        if (announceStage(turn))
            break;
        if (boss.slot < boss.loop.size())
            begin(turn, Phase::Gap, gapTicks(turn.tuning, boss.stage));
        else
            beginLoop(turn); // The stagger followed a counter in the stun.
        break;
    case Phase::Gap:
        leaveGap(turn);
        break;
    case Phase::Reel:
        boss.slot = boss.loop.size();
        begin(turn, Phase::Stun, stunTicks(turn.tuning));
        open(turn, boss.phaseSpan.length());
        break;
    case Phase::Stun:
        if (!announceStage(turn))
            beginLoop(turn);
        break;
    case Phase::Transition:
        beginLoop(turn);
        break;
    }
}

/// A recovery of no length exists only if the strike earns an opening, which is not known until it is judged.
bool awaitsVerdict(const Turn& turn) {
    if (turn.boss.phase != Phase::Strike)
        return false;
    const AttackTuning& attack = turn.tuning.attacks[turn.boss.attack];
    return attack.recover == 0 && attack.opening > 0;
}

void beginDuePhases(const Turn& turn) {
    while (turn.now >= turn.boss.phaseSpan.end && !awaitsVerdict(turn))
        beginNextPhase(turn);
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
    if (world.boss.attack != noAttack)
        world.boss.attackValues = tuning.attacks[world.boss.attack];
}

void changePhases(const Turn& turn) {
    const Boss& boss = turn.boss;
    if (boss.opening.end == turn.now && boss.opening.length() > 0)
        turn.report({.type = EventType::OpeningLapsed});
    beginDuePhases(turn);
    if (turn.now == 0 && boss.stage > 0 && turn.tuning.rules.phases)
        turn.report({.type = EventType::Stage});
}

void closeStrike(const Turn& turn, const Hazard& lastVolley) {
    Boss& boss = turn.boss;
    const bool evaded = boss.useThatHit != lastVolley.use;
    if (evaded)
        turn.report({.type = EventType::Evade, .attack = lastVolley.attack, .seen = lastVolley.seen});
    if (boss.uses != lastVolley.use || turn.hero.health <= 0)
        return;

    const Tick opening = evaded ? turn.tuning.attacks[boss.attack].opening : 0;
    if (boss.phase == Phase::Strike) {
        const int earlier = turn.events.size();
        takeUpTuning(turn.world, turn.tuning);
        begin(turn, Phase::Recover, opening);
        beginDuePhases(turn);
        // Phase changes lead a tick's events, even these late ones.
        std::rotate(turn.events.begin(), turn.events.begin() + earlier, turn.events.end());
    }
    if (opening > 0) {
        boss.phaseSpan.end = std::max(boss.phaseSpan.end, turn.now + opening);
        open(turn, opening);
    }
}

void closeOpening(const Turn& turn) {
    Boss& boss = turn.boss;
    boss.opening = {};
    if (boss.health <= 0)
        return;
    if (boss.phase == Phase::Stun && turn.hero.values.offence == Offence::Combo) {
        boss.phaseSpan.end = turn.now;
    } else {
        takeUpTuning(turn.world, turn.tuning);
        begin(turn, Phase::Stagger, boss.values.stagger);
    }
    beginDuePhases(turn);
}

} // namespace golem::duel
