#pragma once

#include "game/fight/Fight.h"
#include "game/preset/BuiltIns.h"

namespace golem::test {

/// Plays either duel passably, and dodges every third attack too early.
inline Input scriptedInput(const duel::World& world) {
    const duel::Boss& boss = world.boss;
    const double away = distance(world.hero.position, boss.position);
    Input input;
    if (boss.opening.covers(world.tick) && world.tick - boss.opening.begin > 50) {
        const bool inReach =
            world.hero.values.offence == duel::Offence::Counter || away < world.hero.values.swordReach;
        return inReach && !world.hero.swing.covers(world.tick) ? input.press(Button::Counter)
                                                               : input.move(0, 1);
    }
    for (const duel::Hazard& hazard : world.hazards) {
        const bool wave = hazard.values.kind == duel::AttackKind::Wave;
        const Tick arrival = hazard.impactTick() + (wave ? toTicks(away / hazard.values.speed) : 0);
        if (arrival - world.tick == (hazard.use % 3 == 0 ? 90 : 30))
            return wave ? input.press(Button::Jump) : input.move(1, 0).press(Button::Dodge);
    }
    return input.move(0, away > 4 ? 1 : 0);
}

/// Stops early if the fight ends.
inline FightLog scriptedFight(const Preset& preset, Tick ticks = longestFight) {
    Fight fight(FightLog::of(preset));
    while (fight.length() < ticks && !fight.world().over())
        fight.play(scriptedInput(fight.world()));
    return fight.log();
}

/// A built-in whose fighters both last an hour.
inline Preset enduring(std::string_view name) {
    Preset preset = builtInPreset(name);
    preset.set("hero.health", 20000.0);
    preset.set("boss.health", preset.stageCount() > 1 ? 3000.0 : 12000.0);
    return preset;
}

} // namespace golem::test
