#include "game/duel/rules/BossMachine.h"
#include "game/duel/rules/StepContext.h"

#include <utility>

namespace golem::duel {
namespace {

void stopRoll(const StepContext& context) {
    context.hero.roll.end = std::min(context.hero.roll.end, context.now);
}

Refusal whyNotReady(const StepContext& context) {
    return context.hero.stunned.covers(context.now) ? Refusal::Stunned : Refusal::NotReady;
}

bool handsFree(const StepContext& context) {
    return !context.hero.swing.covers(context.now) && !context.hero.committed.covers(context.now);
}

void dodge(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    const DodgeTuning& values = hero.values.dodge;
    if (!values.enabled) {
        hero.dodgeKept = false;
        return;
    }
    const Tick wait = std::max({hero.dodgeCooldown.end, hero.swing.end, hero.committed.end}) - context.now;
    if (input.pressed(Button::Dodge)) {
        if (wait <= values.buffer)
            hero.dodgeKept = true;
        else
            context.report({.type = EventType::DodgeRefused, .refusal = whyNotReady(context), .ticks = wait});
    }
    if (!hero.dodgeKept || wait > 0)
        return;

    hero.dodgeKept = false;
    if (!spendStamina(context, values.cost))
        return context.report({.type = EventType::DodgeRefused, .refusal = Refusal::NoStamina});
    hero.swingKept = false;
    hero.roll = {context.now, context.now + values.duration};
    const Vec2 heading = direction(heldDirection(context.world, input), -context.world.towardBoss());
    hero.rollStep = heading * (values.distance / std::max(values.duration, 1));
    const Tick shielded = context.now + values.startup;
    hero.invulnerable = {shielded, shielded + values.invulnerable};
    hero.committed = {context.now, context.now + values.commitment()};
    hero.dodgeCooldown = {context.now, context.now + values.period()};
    context.report({.type = EventType::Dodge, .ticks = values.invulnerable});
}

void jump(const StepContext& context) {
    Hero& hero = context.hero;
    if (!hero.values.jumps || hero.airborne || !handsFree(context))
        return;
    hero.airborne = true;
    hero.riseSpeed = hero.values.jumpSpeed;
    context.report({.type = EventType::Jump});
}

/// True if that breaks its poise.
bool woundBoss(const StepContext& context, EventType blow, double damage) {
    Boss& boss = context.boss;
    boss.health = healthAfter(boss.health, damage);
    ++boss.blowsTaken;
    context.report({.type = blow, .damage = damage});
    if (boss.values.poise == unlimited || !canBeBroken(boss.phase, boss.broken))
        return false;
    boss.poiseLost = boss.poiseLostAt(context.now) + damage;
    boss.lastBlow = context.now;
    return boss.poiseLost >= boss.values.poise - 1e-9 && boss.health > 0;
}

void counter(const StepContext& context) {
    Hero& hero = context.hero;
    Boss& boss = context.boss;
    if (hero.stunned.covers(context.now))
        return context.report({.type = EventType::CounterRefused, .refusal = Refusal::Stunned});
    const bool open = boss.opening.covers(context.now);
    if (!open || !within(hero.position, boss.position, hero.values.counterRange)) {
        context.report(
            {.type = EventType::CounterRefused, .refusal = open ? Refusal::TooFar : Refusal::NoOpening});
        return;
    }
    if (hero.committed.covers(context.now)) {
        context.report({.type = EventType::CounterRefused, .refusal = Refusal::NotReady});
        return;
    }
    const bool breaks = woundBoss(context, EventType::Counter, hero.values.counterDamage);
    stopRoll(context);
    if (!within(hero.position, boss.position, hero.values.swordReach))
        hero.position = boss.position - context.world.towardBoss() * hero.values.swordReach;
    if (breaks)
        breakBoss(context);
    else
        closeOpening(context);
}

/// A press during a swing is kept, so that tapping chains the combo with no gaps.
void swing(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    if (input.pressed(Button::Counter) && hero.stunned.covers(context.now))
        return context.report({.type = EventType::CounterRefused, .refusal = Refusal::Stunned});
    hero.swingKept = hero.swingKept || input.pressed(Button::Counter);
    if (!hero.swingKept || !handsFree(context))
        return;
    hero.swingKept = false;
    if (!spendStamina(context, hero.values.comboCost))
        return context.report({.type = EventType::CounterRefused, .refusal = Refusal::NoStamina});
    hero.swingsInCombo = hero.nextSwing(context.now) + 1;
    const Tick length = hero.values.swingAt(hero.swingsInCombo - 1).time;
    hero.swing = {context.now, context.now + length};
    stopRoll(context);
    context.report({.type = EventType::Swing, .ticks = length});
}

void beginHealing(const StepContext& context) {
    Hero& hero = context.hero;
    if (hero.healsLeft() == 0 || hero.airborne || hero.roll.covers(context.now) || !handsFree(context))
        return;
    ++hero.healsUsed;
    hero.healing = hero.committed = {context.now, context.now + std::max(hero.values.heal.duration, 1)};
}

void finishHealing(const StepContext& context) {
    Hero& hero = context.hero;
    hero.health =
        std::min(std::round((hero.health + hero.values.heal.amount) * 1e6) / 1e6, hero.values.health);
    context.report({.type = EventType::Heal});
}

/// Only a press can bring a parry: a guard that comes back up after a roll has none.
void guard(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    const GuardTuning& values = hero.values.guard;
    if (const bool pressed = input.pressed(Button::Guard); pressed != input.pressed(Button::Release)) {
        hero.guardPressed = pressed && (hero.guardPressed || !hero.guardHeld);
        hero.guardHeld = pressed;
    }
    hero.guardHeld = hero.guardHeld && values.enabled;
    hero.guardUp = hero.guardHeld && !hero.roll.covers(context.now) && handsFree(context);
    if (!hero.guardUp) {
        hero.parry = {};
    } else if (std::exchange(hero.guardPressed, false)) {
        const bool rested =
            context.now - std::exchange(hero.guardRaised, context.now) >= values.parryCooldown;
        hero.parry = rested ? Span{context.now, context.now + values.parry} : Span();
    }
}

} // namespace

bool spendStamina(const StepContext& context, double cost) {
    Hero& hero = context.hero;
    if (!hero.canPay(cost, context.now))
        return false;
    if (cost > 0) {
        hero.staminaSpent = hero.values.stamina.max - hero.staminaAt(context.now) + cost;
        hero.refillsFrom = context.now + hero.values.stamina.delay;
    }
    return true;
}

void applyPresses(const StepContext& context, Input input) {
    if (context.hero.healing.end == context.now)
        finishHealing(context);
    dodge(context, input);
    if (input.pressed(Button::Jump))
        jump(context);
    if (context.hero.values.offence == Offence::Combo)
        swing(context, input);
    else if (input.pressed(Button::Counter))
        counter(context);
    if (input.pressed(Button::Heal))
        beginHealing(context);
    guard(context, input);
}

void landSwing(const StepContext& context, int placeInCombo) {
    const Hero& hero = context.hero;
    Boss& boss = context.boss;
    if (!within(hero.position, boss.position, hero.values.swordReach))
        return;
    const bool open = boss.opening.covers(context.now);
    const bool unhurtable = boss.phase == Phase::Reel || boss.phase == Phase::Transition;
    if (!open && (unhurtable || boss.values.chipDamage == 0)) {
        context.report({.type = EventType::SwordGlance});
        return;
    }
    const double damage = hero.values.swingAt(placeInCombo).damage * (open ? 1 : boss.values.chipDamage);
    if (woundBoss(context, EventType::SwordHit, damage))
        breakBoss(context);
    else if (open && ++boss.hitsInOpening >= hero.values.comboHits && !boss.broken)
        closeOpening(context);
}

} // namespace golem::duel
