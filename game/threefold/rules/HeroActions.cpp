#include "game/threefold/rules/StepContext.h"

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

void beginAttack(const StepContext& context, Input input) {
    const AttackTuning& attack = context.tuning.hero.attack;
    Hero& hero = context.hero;
    face(hero, input);
    hero.state = HeroState::Attacking;
    hero.stateBegan = context.now;
    hero.strike = {context.now + attack.windup, context.now + attack.windup + std::max(attack.strike, 1)};
    hero.swing = {context.now, hero.strike.end + attack.recover};
    hero.attackKeptUntil = longAgo;
    ++hero.swings;
    context.report({.type = EventType::Attack, .ticks = attack.windup});
}

void dissolve(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    face(hero, input);
    context.enter(hero, HeroState::Mist);
    hero.swing.end = std::min(hero.swing.end, context.now);
    hero.mist = {context.now, context.now + longestMist(context.world, context.tuning)};
    hero.mistFrom = hero.mistTo = hero.position;
    hero.mistHeading = direction(heldDirection(input), {double(hero.facing), 0});
    hero.dissolveKeptUntil = hero.attackKeptUntil = longAgo;
    context.report({.type = EventType::Dissolve});
}

void condense(const StepContext& context) {
    Hero& hero = context.hero;
    context.enter(hero, HeroState::Idle);
    hero.mist.end = context.now;
    hero.cooldown = {context.now, context.now + context.tuning.hero.dissolve.cooldown};
    const auto passed = std::ranges::count_if(context.world.enemies, [&](const Enemy& enemy) {
        return enemy.alive() &&
               (enemy.position.x - hero.mistFrom.x) * (enemy.position.x - hero.position.x) < 0;
    });
    context.report({.type = EventType::Condense,
                    .passed = int(passed),
                    .ticks = hero.mist.length(),
                    .otherAt = hero.mistFrom});
}

void pressDissolve(const StepContext& context) {
    Hero& hero = context.hero;
    if (hero.state == HeroState::Mist)
        return;
    const Tick wait = hero.cooldown.end - context.now;
    if (wait > context.tuning.hero.dissolve.buffer) {
        context.report({.type = EventType::DissolveRefused, .refusal = Refusal::NotReady, .ticks = wait});
        return;
    }
    hero.dissolveKeptUntil = std::max(hero.cooldown.end, context.now);
    hero.mistReleased = false;
}

} // namespace

Vec2 mistLanding(const World& world, const Tuning& tuning) {
    const Hero& hero = world.hero;
    const Tick dashLeft = std::max(hero.mist.begin + dashTicks(tuning) - world.tick, 0);
    return onStrip(hero.mistTo + dashStep(world, tuning) * dashLeft, levelOf(world, tuning));
}

void finishHeroActions(const StepContext& context) {
    if (context.hero.state == HeroState::Attacking && context.now >= context.hero.swing.end)
        context.enter(context.hero, HeroState::Idle);
    if (context.hero.state == HeroState::Mist && context.now >= context.hero.mist.end)
        condense(context);
}

void applyPresses(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    if (input.pressed(Button::Dissolve))
        pressDissolve(context);
    if (input.pressed(Button::Condense))
        hero.mistReleased = true;
    // Dissolving cuts an attack short: the way out is always open.
    if (context.now == hero.dissolveKeptUntil)
        dissolve(context, input);
    if (hero.state == HeroState::Mist && hero.mistReleased &&
        context.now >= hero.mist.begin + dashTicks(context.tuning))
        condense(context);

    if (input.pressed(Button::Attack))
        hero.attackKeptUntil = context.now + context.tuning.hero.attack.buffer;
    const bool free = hero.state == HeroState::Idle || hero.state == HeroState::Walking;
    if (free && context.now <= hero.attackKeptUntil)
        beginAttack(context, input);
}

void moveHero(const StepContext& context, Input input) {
    Hero& hero = context.hero;
    const HeroTuning& values = context.tuning.hero;
    if (hero.state == HeroState::Mist) {
        const bool dashing = context.now < hero.mist.begin + dashTicks(context.tuning);
        const Vec2 steered = heldDirection(input) * (values.dissolve.steerSpeed * secondsPerTick);
        hero.position = onStrip(hero.position + (dashing ? dashStep(context.world, context.tuning) : steered),
                                context.level());
        hero.mistTo = hero.position;
        face(hero, input);
    } else if (hero.state != HeroState::Attacking) {
        const Vec2 walked = heldDirection(input) * (values.moveSpeed * secondsPerTick);
        context.enter(hero, input.moving() ? HeroState::Walking : HeroState::Idle);
        hero.position = onStrip(hero.position + walked, context.level());
        hero.stride += length(walked);
        face(hero, input);
    }
}

} // namespace golem::threefold
