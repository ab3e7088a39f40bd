#include "app/render/DemoFight.h"

#include "game/playtest/Pilot.h"

namespace golem {
namespace {

using duel::AttackKind;

constexpr Tick longestDuel = 300 * ticksPerSecond;
constexpr Tick longestAdventure = 900 * ticksPerSecond;
constexpr Tick lead = 24; // Ticks by which a dodge or jump comes before the blow.
constexpr Tick counterDelay = 70;

void answer(const duel::World& world, const duel::Hazard& hazard, Input& input) {
    const Vec2 hero = world.hero.position;
    const auto covers = [&](Tick tick) {
        return std::ranges::any_of(hazard.hitShapes(tick),
                                   [&](const Shape& shape) { return shape.contains(hero); });
    };
    if (hazard.values.jumpable()) {
        if (hazard.hurtsOn(world.tick + lead) && covers(world.tick + lead))
            input.press(Button::Jump);
    } else if (hazard.values.kind == AttackKind::Slam || hazard.values.kind == AttackKind::Sweep) {
        if (hazard.impactTick() == world.tick + lead)
            input.move(1, 0.3).press(Button::Dodge);
    } else if (hazard.values.kind == AttackKind::Charge) {
        if (hazard.flight.covers(world.tick + lead / 2) && covers(world.tick + lead / 2))
            input.move(1, 0).press(Button::Dodge);
    } else if (world.tick > hazard.shownAt + lead) {
        input.move(covers(world.tick) ? 1 : 0, 0);
    }
}

Input play(const duel::World& world, int missEvery) {
    const duel::Boss& boss = world.boss;
    const double apart = distance(world.hero.position, boss.position);
    const bool combo = world.hero.values.offence == duel::Offence::Combo;
    Input input;
    if (boss.opening.covers(world.tick)) {
        if (combo && apart > world.hero.values.swordReach)
            input.move(0, 1);
        else if (combo || world.tick == boss.opening.begin + counterDelay)
            input.press(Button::Counter);
        return input;
    }
    if (boss.phase == Phase::Windup && world.tick < boss.phaseSpan.begin + boss.phaseSpan.length() / 3)
        input.move(boss.uses % 2 ? 0.6 : -0.6, std::clamp((combo ? 7 : 4) - apart, -1.0, 1.0) * -1);
    for (const duel::Hazard& hazard : world.hazards)
        if (hazard.use % missEvery != 0)
            answer(world, hazard, input);
    return input;
}

} // namespace

FightLog demoFight(const Preset& preset, int missEvery, std::uint64_t seed) {
    Fight fight(FightLog::of(preset, seed, preset.isDuel() ? longestDuel : longestAdventure));
    const auto adventurer =
        playtest::pilotFor(missEvery == 1 ? playtest::Player::Idle : playtest::Player::Expert, seed);
    while (!fight.over())
        fight.play(fight.isDuel() ? play(fight.world(), missEvery) : adventurer(fight));
    return fight.log();
}

} // namespace golem
