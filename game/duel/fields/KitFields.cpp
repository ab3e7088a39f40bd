#include "game/duel/fields/KitFields.h"

#include "game/duel/fields/Compiler.h"

namespace golem::duel {
namespace {

using namespace fields;
using enum Unit;

bool hasStamina(const Preset& preset, const Slot& /*slot*/) {
    return std::get_if<double>(preset.find("hero.stamina.max")) != nullptr;
}

bool hasGuard(const Preset& preset, const Slot& /*slot*/) {
    const auto* enabled = std::get_if<bool>(preset.find("hero.guard.enabled"));
    return enabled && *enabled;
}

// clang-format off
const When swings{[](const Preset& p, const Slot&) { return p.is("hero.offence", "combo"); }, "hero.offence is combo"};
const When tires{hasStamina, "hero.stamina.max is a number"};
const When swingsTire{[](const Preset& p, const Slot& s) { return hasStamina(p, s) && swings.applies(p, s); }, "there is stamina, and hero.offence is combo"};
const When guards{hasGuard, "hero.guard.enabled is true"};
const When guardTires{[](const Preset& p, const Slot& s) { return hasStamina(p, s) && hasGuard(p, s); }, "there is stamina, and a guard"};
const When heals{[](const Preset& p, const Slot&) { const auto* charges = std::get_if<double>(p.find("hero.heal.charges")); return charges && *charges > 0; },
                 "hero.heal.charges is above 0"};
// clang-format on

} // namespace

Collection& swingList() {
    static Collection list{.path = "hero.combo.swings",
                           .noun = "swing",
                           .title = "Swing",
                           .least = 0,
                           .most = maxSwings,
                           .exportNote = "With any, they take the place of hits, damage and swing.",
                           .movable = true,
                           .openAtFirst = 4};
    return list;
}

// clang-format off
Fields swingFields() { return {
    number("hero.combo.swings.*.damage", "Damage", Health, 3.0).range(0, 1e6, 30).when(swings)
        .help("The health that this swing of the combo takes from the boss.").into(TUNING(hero.swings[i].damage)),
    number("hero.combo.swings.*.time", "Time", Seconds, 0.35).range(0, 60, 2).when(swings)
        .help("It roots the hero this long, and lands as it ends.").into(TUNING(hero.swings[i].time)),
}; }

Fields heroActionFields() { return {
    other("hero.dodge.enabled", "Can dodge", FieldType::Switch, true).topic("actions")
        .help("Off: it has no button or hint, and no stand-in or finding counts on it.").into(TUNING(hero.dodge.enabled)),
    other("hero.jump.enabled", "Can jump", FieldType::Switch, true).topic("actions")
        .help("Off: it has no button or hint, and no stand-in or finding counts on it.").into(TUNING(hero.jumps)),
    number("hero.mercy", "Mercy", Seconds, 0.0).range(0, 60, 2).topic("mercy")
        .help("For this long after a hit, nothing hits the hero.").into(TUNING(hero.mercy)),
}; }

Fields staminaFields() { return {
    number("hero.stamina.max", "Stamina", None, Null()).range(1, 1e6, 200).orNull("unlimited").topic("stamina")
        .help("What dodges, swings and blocks are paid from. One that cannot be paid for is refused.").into(TUNING(hero.stamina.max)),
    number("hero.stamina.regen", "Refills at", PerSecond, 30.0).range(0, 1e6, 100).when(tires).topic("stamina")
        .help("At 0 it never refills.").into(TUNING(hero.stamina.regen)),
    number("hero.stamina.delay", "Refills after", Seconds, 0.5).range(0, 60, 3).when(tires).topic("stamina")
        .help("From the last spending until it begins to refill.").into(TUNING(hero.stamina.delay)),
    number("hero.dodge.cost", "A dodge costs", None, 0.0).range(0, 1e6, 100).when(tires).topic("stamina")
        .help("The stamina spent as a dodge begins.").into(TUNING(hero.dodge.cost)),
    number("hero.combo.cost", "A swing costs", None, 0.0).range(0, 1e6, 100).when(swingsTire).topic("stamina")
        .help("The stamina spent as each swing begins.").into(TUNING(hero.comboCost)),
    number("hero.guard.cost", "A block costs", None, 0.0).range(0, 1e6, 100).when(guardTires).topic("stamina")
        .help("The stamina spent on each hit that the guard blocks. A parry is free.").into(TUNING(hero.guard.cost)),
    number("hero.guard.breakStun", "Guard break", Seconds, 1.0).range(0, 60, 3).when(guardTires).topic("stamina")
        .help("A hit whose block cannot be paid for lands in full, and stuns this long.").into(TUNING(hero.guard.breakStun)),
}; }

Fields guardFields() { return {
    other("hero.guard.enabled", "Can guard", FieldType::Switch, false).topic("guard")
        .help("A guard is held, at half the walking speed, against every direction.").into(TUNING(hero.guard.enabled)),
    number("hero.guard.reduction", "Takes off", Share, 1.0).when(guards).topic("guard")
        .help("The share of a blockable hit's damage that the guard stops.").into(TUNING(hero.guard.reduction)),
    number("hero.guard.parry", "Parry", Seconds, 0.0).range(0, 60, 0.5).when(guards).topic("guard")
        .help("For this long after it is raised, it parries a parryable hit, which staggers the boss.").into(TUNING(hero.guard.parry)),
    number("hero.guard.parryCooldown", "Parry cooldown", Seconds, 0.5).range(0, 60, 2).when(guards).topic("guard")
        .help("A guard raised this soon after the last one has no parry, so tapping is not free.").into(TUNING(hero.guard.parryCooldown)),
}; }

Fields healFields() { return {
    other("hero.heal.charges", "Charges", FieldType::Count, 0.0).range(0, 99, 10).topic("healing")
        .help("How many times the hero can heal in a fight.").into(TUNING(hero.heal.charges)),
    number("hero.heal.amount", "Heals", Health, 40.0).range(0, 1e6, 100).when(heals).topic("healing")
        .help("The resolve that comes back as the healing ends, up to full health.").into(TUNING(hero.heal.amount)),
    number("hero.heal.duration", "Takes", Seconds, 1.0).when(heals).topic("healing")
        .help("It roots the hero this long. A hit spoils it, and the charge is spent.").into(TUNING(hero.heal.duration)),
}; }
// clang-format on

} // namespace golem::duel
