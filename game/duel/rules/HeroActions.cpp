#include "game/duel/rules/StepContext.h"

namespace golem::duel {
namespace {

void stopRoll(const StepContext& context) {
    context.hero.roll.end = std::min(context.hero.roll.end, context.now);
}

void dodge(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    const DodgeTuning& values = hero.values.dodge;
    const Tick wait = std::max(hero.dodgeCooldown.end, hero.swing.end) - context.now;
    if (input.pressed(Button::Dodge)) {
        if (wait <= values.buffer)
            hero.dodgeKept = true;
        else
            context.report({.type = EventType::DodgeRefused, .refusal = Refusal::NotReady, .ticks = wait});
    }
    if (!hero.dodgeKept || wait > 0)
        return;

    hero.dodgeKept = false;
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
    if (hero.airborne || hero.swing.covers(context.now) || hero.committed.covers(context.now))
        return;
    hero.airborne = true;
    hero.riseSpeed = hero.values.jumpSpeed;
    context.report({.type = EventType::Jump});
}

void counter(const StepContext& context) {
    Hero& hero = context.hero;
    Boss& boss = context.boss;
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
    boss.health = healthAfter(boss.health, hero.values.counterDamage);
    context.report({.type = EventType::Counter, .damage = hero.values.counterDamage});
    stopRoll(context);
    if (!within(hero.position, boss.position, hero.values.swordReach))
        hero.position = boss.position - context.world.towardBoss() * hero.values.swordReach;
    closeOpening(context);
}

/// A press during a swing is kept, so that tapping chains the combo with no gaps.
void swing(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    hero.swingKept = hero.swingKept || input.pressed(Button::Counter);
    if (!hero.swingKept || hero.swing.covers(context.now) || hero.committed.covers(context.now))
        return;
    const Tick length = std::max(hero.values.comboSwing, 1);
    const bool chained = context.now - hero.swing.end <= length && hero.swingsInCombo < hero.values.comboHits;
    hero.swingsInCombo = chained ? hero.swingsInCombo + 1 : 1;
    hero.swingKept = false;
    hero.swing = {context.now, context.now + length};
    stopRoll(context);
    context.report({.type = EventType::Swing, .ticks = length});
}

} // namespace

void applyPresses(const StepContext& context, Input input) {
    dodge(context, input);
    if (input.pressed(Button::Jump))
        jump(context);
    if (context.hero.values.offence == Offence::Combo)
        swing(context, input);
    else if (input.pressed(Button::Counter))
        counter(context);
}

void landSwing(const StepContext& context) {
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
    const double damage = hero.values.comboDamage * (open ? 1 : boss.values.chipDamage);
    boss.health = healthAfter(boss.health, damage);
    context.report({.type = EventType::SwordHit, .damage = damage});
    if (open && ++boss.hitsInOpening >= hero.values.comboHits)
        closeOpening(context);
}

} // namespace golem::duel
