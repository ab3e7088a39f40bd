#include "game/duel/rules/BossMachine.h"
#include "game/duel/rules/StepContext.h"

#include <algorithm>
#include <utility>

namespace golem::duel {
namespace {

using Cause = Reason::Cause;

/// Degrees a second.
double turnRateIn(const Boss& boss, Phase phase) {
    const AttackTuning& attack = boss.attackValues;
    if (phase == Phase::Strike && attack.laidOut)
        return attack.strikeTurnRate;
    return phase == Phase::Windup && attack.turnRate != unlimited ? attack.turnRate : boss.values.turnRate;
}

void begin(const StepContext& context, Phase phase, Tick length) {
    Boss& boss = context.boss;
    boss.phase = phase;
    boss.phaseSpan = {context.now, context.now + length};
    boss.broken = boss.waiting = false;
    const double turnRate = turnRateIn(boss, phase);
    boss.fastestTurn.reset();
    if (turnRate != unlimited)
        boss.fastestTurn = Turn::of(std::min(turnRate * secondsPerTick, 180.0));
    if (phase != Phase::Gap)
        boss.intent = {};
    const bool ofAttack = boss.attacking() || phase == Phase::Recover;
    if (length > 0)
        context.report({.type = EventType::Phase,
                        .attack = ofAttack ? boss.attack : noAttack,
                        .reason = ofAttack ? boss.reason : Reason(),
                        .ticks = length});
}

Tick lengthOf(const StepContext& context, Phase phase) {
    const Boss& boss = context.boss;
    return phaseTicks(context.tuning, phase, boss.attack, boss.stage, boss.healthShare());
}

void begin(const StepContext& context, Phase phase) {
    begin(context, phase, lengthOf(context, phase));
}

void open(const StepContext& context, Tick length) {
    context.boss.opening = {context.now, context.now + length};
    context.boss.hitsInOpening = 0;
    if (length > 0)
        context.report({.type = EventType::Opening, .ticks = length});
}

void planAdvance(Boss& boss) {
    const Advance& advance = boss.attackValues.advance;
    const Span span = advance.within(boss.attackValues.strike);
    boss.advance = {boss.phaseSpan.end + span.begin, boss.phaseSpan.end + span.end};
    boss.advanceStep = advance.distance / span.length();
    boss.leap = advance.leaps ? boss.advance : Span();
}

void beginWindup(const StepContext& context, int attack, Reason reason) {
    Boss& boss = context.boss;
    if (boss.leap.end == context.now)
        keepInBounds(context.world);
    boss.attack = attack;
    boss.attackValues = attackIn(context.tuning, attack, boss.stage);
    boss.reason = reason;
    boss.chain = reason.cause == Cause::FollowUp ? boss.chain + 1 : 1;
    boss.connected = false;
    boss.strikeEnd = longAgo;
    boss.blowsTaken = 0;
    boss.lastBegan[attack] = context.now;
    ++boss.uses;
    ++boss.usesByAttack[attack];
    begin(context, Phase::Windup);
    if (!boss.attackValues.laidOut)
        return warnOfFirstVolley(context);
    boss.aim = boss.fastestTurn ? boss.facing : -context.world.towardBoss();
    planAdvance(boss);
    layOutHits(context);
}

void beginStrike(const StepContext& context) {
    Boss& boss = context.boss;
    begin(context, Phase::Strike, boss.attackValues.strike);
    boss.strikeEnd = boss.phaseSpan.end;
    if (!boss.attackValues.laidOut)
        launchFirstVolley(context);
}

void beginGap(const StepContext& context, Tick length) {
    Boss& boss = context.boss;
    if (boss.values.gapMove != GapMove::Stand)
        boss.whim = context.world.gapRandom.inUnitDisc();
    begin(context, Phase::Gap, length);
}

/// Moves on to the stage that the boss's health has reached. True if that is to be announced.
bool advanceStage(const StepContext& context) {
    const int stage = stageAt(context.tuning, context.boss.healthShare());
    if (stage <= context.boss.stage)
        return false;
    context.boss.stage = stage;
    return context.tuning.rules.phases;
}

void announceStage(const StepContext& context) {
    context.boss.stageBegan = context.now;
    context.boss.openerDue = true;
    begin(context, Phase::Transition);
    context.report({.type = EventType::Stage});
}

/// With no attack to begin, the gap goes on for another tick.
void waitInGap(const StepContext& context) {
    Boss& boss = context.boss;
    if (advanceStage(context))
        return announceStage(context);
    if (boss.phase == Phase::Gap && boss.phaseSpan.length() > 0)
        boss.phaseSpan.end = context.now + 1;
    else
        beginGap(context, 1);
    boss.waiting = true;
}

void beginNextOfLoop(const StepContext& context) {
    Boss& boss = context.boss;
    if (const int attack = boss.loop[boss.slot + 1]; attack != toBeChosen) {
        ++boss.slot;
        beginWindup(context, attack, {});
    } else if (chooseAttack(context, false)) {
        ++boss.slot;
        beginWindup(context, boss.intent.attack, boss.intent.reason);
    } else {
        waitInGap(context);
    }
}

void layLoop(const StepContext& context, const StageTuning& stage) {
    Boss& boss = context.boss;
    Random& random = context.world.patternRandom;
    const int size = int(stage.pattern.size());
    boss.chooses = stage.chooses();
    boss.loop.clear();
    for (int slot = 0; slot < size; ++slot)
        boss.loop.add(
            std::uint8_t(stage.pattern[context.tuning.rules.patternLoop ? slot : random.below(size)]));
    if (context.tuning.rules.patternLoop && boss.values.swapsAttacks && size > 1) {
        const int first = random.below(size);
        std::swap(boss.loop[first], boss.loop[(first + 1 + random.below(size - 1)) % size]);
    }
    while (boss.chooses && boss.loop.size() < std::ssize(stage.choices))
        boss.loop.add(toBeChosen);
    if (const int finisher = finisherOf(context.tuning, boss.stage); finisher != noAttack)
        boss.loop.add(std::uint8_t(finisher));
}

void beginLoop(const StepContext& context) {
    Boss& boss = context.boss;
    const StageTuning& stage = stagePlayed(context.tuning, boss.stage);
    layLoop(context, stage);
    const int asked = std::max(std::exchange(boss.firstSlot, 0), 0);
    const int opener = std::exchange(boss.openerDue, false) && asked == 0 ? stage.opener : noAttack;
    const int first =
        boss.chooses && asked > 0 ? std::min(asked, int(context.tuning.attacks.size())) - 1 : opener;
    boss.slot = boss.chooses ? -1 : std::min(asked, boss.loop.size() - 1) - 1;
    if (first != noAttack)
        beginWindup(context, first, {Cause::Opener});
    else
        beginNextOfLoop(context);
}

void enter(const StepContext& context, PhaseChange change) {
    Boss& boss = context.boss;
    switch (change.to) {
    case Phase::Windup:
        // An edit of the phases rule can put a pattern in place of the choices.
        return change.beginsLoop || (boss.chooses && !stagePlayed(context.tuning, boss.stage).chooses())
                   ? beginLoop(context)
                   : beginNextOfLoop(context);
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
        return announceStage(context);
    case Phase::Gap: {
        const double jitter = gapJitterSeconds(context.tuning, boss.stage);
        return beginGap(context, lengthOf(context, change.to) +
                                     (jitter > 0 ? toTicks(context.world.gapRandom.share() * jitter) : 0));
    }
    case Phase::Recover:
    case Phase::Stagger:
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
    return context.boss.phase == Phase::Strike && context.tuning.attacks[context.boss.attack].opening > 0 &&
           lengthOf(context, Phase::Recover) == 0;
}

/// A reaction and a follow-up take no place in the loop. True if one began.
bool beginExtraAttack(const StepContext& context) {
    const Boss& boss = context.boss;
    int attack = noAttack;
    Reason reason;
    if (boss.phase == Phase::Gap && boss.chooses && chooseAttack(context, true)) {
        attack = boss.intent.attack;
        reason = boss.intent.reason;
    } else if (boss.phase == Phase::Strike && context.now >= boss.phaseSpan.end) {
        if (const FollowUp* next = chooseFollowUp(context)) {
            attack = next->attack;
            reason = {Cause::FollowUp, std::uint8_t(next - boss.attackValues.followUps.begin()), false,
                      float(next->chance), float(distance(context.hero.position, boss.position))};
        }
    }
    if (attack == noAttack)
        return false;
    takeUpTuning(context.world, context.tuning);
    beginWindup(context, attack, reason);
    return true;
}

void beginDuePhases(const StepContext& context) {
    for (;;) {
        if (beginExtraAttack(context))
            continue;
        if (context.now < context.boss.phaseSpan.end || awaitsVerdict(context))
            return;
        beginNextPhase(context);
    }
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
    Boss& boss = world.boss;
    boss.values = tuning.boss;
    const double speed = stagePlayed(tuning, boss.stage).speed;
    boss.values.moveSpeed *= speed;
    boss.values.turnRate *= speed;
    world.arenaRadius = tuning.arenaRadius;
    // What has been marked on the floor keeps the place and the time that it was marked with.
    const AttackTuning& attack = boss.attackValues;
    const bool marked =
        boss.phase == Phase::Windup && (attack.laidOut || attack.firstHit().from == Placement::Scattered);
    if (boss.attack == noAttack || marked)
        return;
    boss.attackValues = tuning.attacks[boss.attack];
    hasten(boss.attackValues, speed);
}

void changePhases(const StepContext& context) {
    const Boss& boss = context.boss;
    if (boss.opening.end == context.now && boss.opening.length() > 0)
        context.report({.type = EventType::OpeningLapsed});
    beginDuePhases(context);
    if (context.now == 0 && boss.stage > 0 && context.tuning.rules.phases)
        context.report({.type = EventType::Stage});
}

void closeStrike(const StepContext& context) {
    Boss& boss = context.boss;
    boss.strikeEnd = longAgo;
    if (context.hero.health <= 0)
        return;

    const Tick opening = boss.connected ? 0 : context.tuning.attacks[boss.attack].opening;
    if (boss.phase == Phase::Strike) {
        const auto earlier = std::ssize(context.events);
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
    if (boss.health <= 0 || boss.broken)
        return;
    if (const std::optional<Phase> next = phaseAfterUsedOpening(boss.phase, context.hero.values.offence)) {
        takeUpTuning(context.world, context.tuning);
        enter(context, {*next});
    } else {
        boss.phaseSpan.end = context.now;
    }
    beginDuePhases(context);
}

void breakBoss(const StepContext& context) {
    Boss& boss = context.boss;
    cancelBossHazards(context);
    boss.strikeEnd = longAgo;
    boss.advance = boss.leap = {};
    boss.poiseLost = 0;
    keepInBounds(context.world);
    takeUpTuning(context.world, context.tuning);
    begin(context, Phase::Stagger);
    boss.broken = true;
    open(context, boss.phaseSpan.length());
    beginDuePhases(context);
}

} // namespace golem::duel
