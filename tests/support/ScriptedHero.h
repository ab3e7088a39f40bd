#pragma once

#include "game/duel/DuelFight.h"
#include "game/duel/players/ScriptedHero.h"
#include "game/preset/BuiltIns.h"

namespace golem::test {

/// Every third attack goes unanswered. Stops early if the fight ends.
inline FightLog scriptedFight(const Preset& preset, Tick ticks = longestFight) {
    Fight fight(FightLog::of(preset));
    while (fight.length() < ticks && !fight.over())
        fight.play(duel::scriptedInput(duel::worldOf(fight), 3));
    return fight.log();
}

/// A built-in whose fighters both last an hour.
inline Preset enduring(std::string_view name) {
    Preset preset = builtInPreset(name);
    preset.set("hero.health", 20000.0);
    preset.set("boss.health", preset.count("stages") > 1 ? 3000.0 : 12000.0);
    return preset;
}

} // namespace golem::test
