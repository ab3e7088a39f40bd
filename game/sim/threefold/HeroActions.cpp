#include "game/sim/threefold/Turn.h"

namespace golem::threefold {
namespace {

/// No faster diagonally.
Vec2 heldDirection(Input input) {
    return limited(Vec2{double(input.right), double(-input.forward)} / Input::fullTilt, 1);
}

Tick dashTicks(const Tuning& tuning) {
    return std::max(tuning.hero.dissolve.dash, 1);
}

Vec2 dashStep(const World& world, const Tuning& tuning) {
    return world.hero.mistHeading * (mistDistance(world, tuning) / dashTicks(tuning));
}

void face(Hero& hero, Input input) {
    if (input.right != 0)
        hero.facing = input.right > 0 ? 1 : -1;
}

void beginAttack(const Turn& turn, Input input) {
    const AttackTuning& attack = turn.tuning.hero.attack;
    Hero& hero = turn.hero;
    face(hero, input);
    hero.state = HeroState::Attacking;
    hero.stateBegan = turn.now;
    hero.strike = {turn.now + attack.windup, turn.now + attack.windup + std::max(attack.strike, 1)};
    hero.swing = {turn.now, hero.strike.end + attack.recover};
    hero.attackKeptUntil = longAgo;
    ++hero.swings;
    turn.report({.type = EventType::Attack, .ticks = attack.windup});
}

void dissolve(const Turn& turn, Input input) {
    Hero& hero = turn.hero;
    face(hero, input);
    turn.enter(hero, HeroState::Mist);
    hero.swing.end = std::min(hero.swing.end, turn.now);
    hero.mist = {turn.now, turn.now + longestMist(turn.world, turn.tuning)};
    hero.mistFrom = hero.mistTo = hero.position;
    hero.mistHeading = direction(heldDirection(input), {double(hero.facing), 0});
    hero.dissolveKeptUntil = hero.attackKeptUntil = longAgo;
    turn.report({.type = EventType::Dissolve});
}

void condense(const Turn& turn) {
    Hero& hero = turn.hero;
    turn.enter(hero, HeroState::Idle);
    hero.mist.end = turn.now;
    hero.cooldown = {turn.now, turn.now + turn.tuning.hero.dissolve.cooldown};
    const auto passed = std::ranges::count_if(turn.world.enemies, [&](const Enemy& enemy) {
        return enemy.alive() &&
               (enemy.position.x - hero.mistFrom.x) * (enemy.position.x - hero.position.x) < 0;
    });
    turn.report({.type = EventType::Condense,
                 .seen = int(passed),
                 .ticks = hero.mist.length(),
                 .bossAt = hero.mistFrom});
}

void pressDissolve(const Turn& turn) {
    Hero& hero = turn.hero;
    if (hero.state == HeroState::Mist)
        return;
    const Tick wait = hero.cooldown.end - turn.now;
    if (wait > turn.tuning.hero.dissolve.buffer) {
        turn.report({.type = EventType::DissolveRefused, .refusal = Refusal::NotReady, .ticks = wait});
        return;
    }
    hero.dissolveKeptUntil = std::max(hero.cooldown.end, turn.now);
    hero.mistReleased = false;
}

} // namespace

Vec2 mistLanding(const World& world, const Tuning& tuning) {
    const Hero& hero = world.hero;
    const Tick dashLeft = std::max(hero.mist.begin + dashTicks(tuning) - world.tick, 0);
    return onStrip(hero.mistTo + dashStep(world, tuning) * dashLeft, levelOf(world, tuning));
}

void finishHeroActions(const Turn& turn) {
    if (turn.hero.state == HeroState::Attacking && turn.now >= turn.hero.swing.end)
        turn.enter(turn.hero, HeroState::Idle);
    if (turn.hero.state == HeroState::Mist && turn.now >= turn.hero.mist.end)
        condense(turn);
}

void applyPresses(const Turn& turn, Input input) {
    Hero& hero = turn.hero;
    if (input.pressed(Button::Dissolve))
        pressDissolve(turn);
    if (input.pressed(Button::Condense))
        hero.mistReleased = true;
    // Dissolving cuts an attack short: the way out is always open.
    if (turn.now == hero.dissolveKeptUntil)
        dissolve(turn, input);
    if (hero.state == HeroState::Mist && hero.mistReleased &&
        turn.now >= hero.mist.begin + dashTicks(turn.tuning))
        condense(turn);

    if (input.pressed(Button::Attack))
        hero.attackKeptUntil = turn.now + turn.tuning.hero.attack.buffer;
    const bool free = hero.state == HeroState::Idle || hero.state == HeroState::Walking;
    if (free && turn.now <= hero.attackKeptUntil)
        beginAttack(turn, input);
}

void moveHero(const Turn& turn, Input input) {
    Hero& hero = turn.hero;
    const HeroTuning& values = turn.tuning.hero;
    if (hero.state == HeroState::Mist) {
        const bool dashing = turn.now < hero.mist.begin + dashTicks(turn.tuning);
        const Vec2 steered = heldDirection(input) * (values.dissolve.steerSpeed * secondsPerTick);
        hero.position =
            onStrip(hero.position + (dashing ? dashStep(turn.world, turn.tuning) : steered), turn.level());
        hero.mistTo = hero.position;
        face(hero, input);
    } else if (hero.state != HeroState::Attacking) {
        const Vec2 walked = heldDirection(input) * (values.moveSpeed * secondsPerTick);
        turn.enter(hero, input.moving() ? HeroState::Walking : HeroState::Idle);
        hero.position = onStrip(hero.position + walked, turn.level());
        hero.stride += length(walked);
        face(hero, input);
    }
}

} // namespace golem::threefold
