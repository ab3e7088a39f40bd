#include "game/sim/duel/Turn.h"

namespace golem::duel {
namespace {

void stopRoll(const Turn& turn) {
    turn.hero.roll.end = std::min(turn.hero.roll.end, turn.now);
}

void dodge(const Turn& turn, Input input) {
    Hero& hero = turn.hero;
    const DodgeTuning& values = hero.values.dodge;
    const Tick wait = std::max(hero.dodgeCooldown.end, hero.swing.end) - turn.now;
    if (input.pressed(Button::Dodge)) {
        if (wait <= values.buffer)
            hero.dodgeKept = true;
        else
            turn.report({.type = EventType::DodgeRefused, .refusal = Refusal::NotReady, .ticks = wait});
    }
    if (!hero.dodgeKept || wait > 0)
        return;

    hero.dodgeKept = false;
    hero.swingKept = false;
    hero.roll = {turn.now, turn.now + values.duration};
    const Vec2 heading = direction(heldDirection(turn.world, input), -turn.world.towardBoss());
    hero.rollStep = heading * (values.distance / std::max(values.duration, 1));
    const Tick shielded = turn.now + values.startup;
    hero.invulnerable = {shielded, shielded + values.invulnerable};
    hero.committed = {turn.now, turn.now + values.commitment()};
    hero.dodgeCooldown = {turn.now, turn.now + values.period()};
    turn.report({.type = EventType::Dodge, .ticks = values.invulnerable});
}

void jump(const Turn& turn) {
    Hero& hero = turn.hero;
    if (hero.airborne || hero.swing.covers(turn.now) || hero.committed.covers(turn.now))
        return;
    hero.airborne = true;
    hero.riseSpeed = hero.values.jumpSpeed;
    turn.report({.type = EventType::Jump});
}

void counter(const Turn& turn) {
    Hero& hero = turn.hero;
    Boss& boss = turn.boss;
    const bool open = boss.opening.covers(turn.now);
    if (!open || !within(hero.position, boss.position, hero.values.counterRange)) {
        turn.report(
            {.type = EventType::CounterRefused, .refusal = open ? Refusal::TooFar : Refusal::NoOpening});
        return;
    }
    if (hero.committed.covers(turn.now)) {
        turn.report({.type = EventType::CounterRefused, .refusal = Refusal::NotReady});
        return;
    }
    boss.health = healthAfter(boss.health, hero.values.counterDamage);
    turn.report({.type = EventType::Counter, .damage = hero.values.counterDamage});
    stopRoll(turn);
    if (!within(hero.position, boss.position, hero.values.swordReach))
        hero.position = boss.position - turn.world.towardBoss() * hero.values.swordReach;
    closeOpening(turn);
}

/// A press during a swing is kept, so that tapping chains the combo with no gaps.
void swing(const Turn& turn, Input input) {
    Hero& hero = turn.hero;
    hero.swingKept = hero.swingKept || input.pressed(Button::Counter);
    if (!hero.swingKept || hero.swing.covers(turn.now) || hero.committed.covers(turn.now))
        return;
    const Tick length = std::max(hero.values.comboSwing, 1);
    const bool chained = turn.now - hero.swing.end <= length && hero.swingsInCombo < hero.values.comboHits;
    hero.swingsInCombo = chained ? hero.swingsInCombo + 1 : 1;
    hero.swingKept = false;
    hero.swing = {turn.now, turn.now + length};
    stopRoll(turn);
    turn.report({.type = EventType::Swing, .ticks = length});
}

} // namespace

void applyPresses(const Turn& turn, Input input) {
    dodge(turn, input);
    if (input.pressed(Button::Jump))
        jump(turn);
    if (turn.hero.values.offence == Offence::Combo)
        swing(turn, input);
    else if (input.pressed(Button::Counter))
        counter(turn);
}

void landSwing(const Turn& turn) {
    const Hero& hero = turn.hero;
    Boss& boss = turn.boss;
    if (!within(hero.position, boss.position, hero.values.swordReach))
        return;
    const bool open = boss.opening.covers(turn.now);
    const bool unhurtable = boss.phase == Phase::Reel || boss.phase == Phase::Transition;
    if (!open && (unhurtable || boss.values.chipDamage == 0)) {
        turn.report({.type = EventType::SwordGlance});
        return;
    }
    const double damage = hero.values.comboDamage * (open ? 1 : boss.values.chipDamage);
    boss.health = healthAfter(boss.health, damage);
    turn.report({.type = EventType::SwordHit, .damage = damage});
    if (open && ++boss.hitsInOpening >= hero.values.comboHits)
        closeOpening(turn);
}

} // namespace golem::duel
