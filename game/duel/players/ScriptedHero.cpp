#include "game/duel/players/ScriptedHero.h"

namespace golem::duel {
namespace {

constexpr Tick lead = 24; // Ticks by which a dodge or jump comes before the blow.
constexpr Tick counterDelay = 70;

void answer(const World& world, const Hazard& hazard, Input& input) {
    const Vec2 hero = world.hero.position;
    const auto covers = [&](Tick tick) { return hazard.covers(hero, tick, hazard.hitScale); };
    if (hazard.hit.jumpAvoids) {
        if (hazard.hurtsOn(world.tick + lead) && covers(world.tick + lead))
            input.press(Button::Jump);
    } else if (hazard.laidOut()) {
        const bool guards = hazard.hit.parryable && world.hero.values.guard.enabled;
        const Tick soon = world.tick + (guards ? lead / 4 : lead / 2);
        if (hazard.hurtsOn(soon) && covers(soon) && !hazard.landed)
            input.move(1, 0.3).press(guards ? Button::Guard : Button::Dodge);
    } else if (hazard.hit.isMelee()) {
        if (hazard.impactTick() == world.tick + lead)
            input.move(1, 0.3).press(Button::Dodge);
    } else if (hazard.hit.travel == Travel::WithBoss) {
        if (hazard.flight.covers(world.tick + lead / 2) && covers(world.tick + lead / 2))
            input.move(1, 0).press(Button::Dodge);
    } else if (world.tick > hazard.shownAt + lead) {
        input.move(covers(world.tick) ? 1 : 0, 0);
    }
}

} // namespace

Input scriptedInput(const World& world, int missEvery) {
    const Boss& boss = world.boss;
    const double apart = distance(world.hero.position, boss.position);
    const bool combo = world.hero.values.offence == Offence::Combo;
    Input input;
    if (world.hero.guardHeld && world.tick > world.hero.guardRaised + 2 * lead)
        return input.press(Button::Release);
    if (boss.phase == Phase::Recover && world.hero.healsLeft() > 0 &&
        world.hero.health < 0.6 * world.hero.values.health)
        return input.press(Button::Heal);
    const bool chips = combo && boss.values.chipDamage == 1 && (boss.phase == Phase::Recover || boss.waiting);
    if (chips || boss.opening.covers(world.tick)) {
        if (combo && apart > world.hero.values.swordReach)
            input.move(0, 1);
        else if (combo || world.tick == boss.opening.begin + counterDelay)
            input.press(Button::Counter);
        return input;
    }
    if (boss.phase == Phase::Windup && world.tick < boss.phaseSpan.begin + boss.phaseSpan.length() / 3)
        input.move(boss.uses % 2 ? 0.6 : -0.6, std::clamp((combo ? 7 : 4) - apart, -1.0, 1.0) * -1);
    for (const Hazard& hazard : world.hazards)
        if (hazard.use % missEvery != 0)
            answer(world, hazard, input);
    return input;
}

} // namespace golem::duel
