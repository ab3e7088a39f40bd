#include "game/duel/fields/DuelFields.h"

#include "game/duel/fields/ChoiceFields.h"
#include "game/duel/fields/Compiler.h"
#include "game/duel/fields/CustomFields.h"
#include "game/duel/fields/FindingKinds.h"
#include "game/duel/fields/KitFields.h"
#include "game/duel/fields/LookFields.h"
#include "game/duel/fields/Stages.h"
#include "game/preset/FieldBuilder.h"

namespace golem::duel {
namespace {

using namespace fields;
using namespace std::string_literals;
using enum Unit;
using Key = const Slot&;

constexpr std::string_view introduction = R"(# Preset fields

Every value in a [preset](formats.md#presets). A path is what `--set` takes; each `*` stands for an attack's name, or for
an entry's number from 0. The default is what a file with no `base` gets when it leaves the field out. A field whose
condition does not hold is dormant: it is kept and saved, and has no effect. [Custom attacks and choices](moves.md) has
the rules that go with hits, choices and the hero's kit.

This page is generated from the field table: `build/bin/golem-cli fields > docs/fields.md`.
)";

Collection& attacks() {
    static Collection list{.path = "attacks",
                           .keys = Collection::Keys::Named,
                           .noun = "attack",
                           .title = "Attack",
                           .most = maxAttacks,
                           .exampleKey = "slam",
                           .requiredField = "kind",
                           .exportNote = "Find one by its id, not by its place.",
                           .openAtFirst = 1};
    return list;
}

Collection& stages() {
    static Collection list{.path = "stages",
                           .noun = "stage",
                           .title = "Health phase",
                           .most = maxStages,
                           .exportNote = "The health phases, from full health down.",
                           .openAtFirst = 4,
                           .completeTyped = spaceThresholds,
                           .adjustCopy = adjustCopiedStage};
    return list;
}

bool isKind(const Preset& preset, Key attack, const char* kind) {
    return preset.is(attack.entry.pathOf("kind"), kind);
}

bool isAnyKind(const Preset& preset, Key attack, std::initializer_list<const char*> kinds) {
    return std::ranges::any_of(kinds, [&](const char* kind) { return isKind(preset, attack, kind); });
}

bool isOn(const Preset& preset, Key attack, const char* name) {
    const auto* on = std::get_if<bool>(preset.find(attack.entry.pathOf(name)));
    return on && *on;
}

// clang-format off
const When counters{[](const Preset& p, Key) { return !p.is("hero.offence", "combo"); }, "hero.offence is counter"};
const When combos{[](const Preset& p, Key) { return p.is("hero.offence", "combo"); }, "hero.offence is combo"};
const When evenCombo{[](const Preset& p, Key) { return p.is("hero.offence", "combo") && p.count("hero.combo.swings") == 0; },
                     "hero.offence is combo, and no swings are listed"};
const When patterned{[](const Preset& p, Key stage) { return p.is(stage.entry.pathOf("order"), "pattern"); }, "the stage's order is pattern"};
const When punishes{[](const Preset& p, Key) { return p.is("punish.after", "loop"); }, "punish.after is loop"};
const When severalAttacks{[](const Preset& p, Key) { return p.keys("attacks").size() > 1; }, "there are several attacks"};
const When severalStages{[](const Preset& p, Key) { return p.count("stages") > 1; }, "there are several stages"};
const When laterStage{[](const Preset&, Key stage) { return stage.entry.index > 0; }, "the stage is not the first"};
const When slam{[](const Preset& p, Key a) { return isKind(p, a, "slam"); }, "the kind is slam"};
const When notSlam{[](const Preset& p, Key a) { return !isKind(p, a, "slam"); }, "the kind is not slam"};
const When notWave{[](const Preset& p, Key a) { return !isAnyKind(p, a, {"wave", "custom"}); }, "the kind is not wave or custom"};
const When notCustom{[](const Preset& p, Key a) { return !isKind(p, a, "custom"); }, "the kind is not custom"};
const When sweep{[](const Preset& p, Key a) { return isKind(p, a, "sweep"); }, "the kind is sweep"};
const When beam{[](const Preset& p, Key a) { return isKind(p, a, "beam"); }, "the kind is beam"};
const When rocks{[](const Preset& p, Key a) { return isKind(p, a, "rocks"); }, "the kind is rocks"};
const When discs{[](const Preset& p, Key a) { return isAnyKind(p, a, {"slam", "rocks", "sweep"}); }, "the kind is slam, rocks or sweep"};
const When narrow{[](const Preset& p, Key a) { return isAnyKind(p, a, {"wave", "beam", "charge"}); }, "the kind is wave, beam or charge"};
const When travels{[](const Preset& p, Key a) { return isAnyKind(p, a, {"wave", "charge"}); }, "the kind is wave or charge"};
const When aimed{[](const Preset& p, Key a) { return isAnyKind(p, a, {"beam", "charge"}); }, "the kind is beam or charge"};
const When repeatable{[](const Preset& p, Key a) { return !isAnyKind(p, a, {"slam", "charge", "custom"}); }, "the kind is not slam, charge or custom"};
const When opens{[](const Preset& p, Key a) { return isKind(p, a, "slam") || isOn(p, a, "opens"); }, "the kind is slam, or opens is true"};
const When jumpable{[](const Preset& p, Key a) { return isKind(p, a, "wave") || (notWave.applies(p, a) && isOn(p, a, "jumpAvoids")); }, "the kind is wave, or jumpAvoids is true"};
const When follows{[](const Preset& p, Key a) { return aimed.applies(p, a) ? isOn(p, a, "tracks") : !isKind(p, a, "rocks"); },
                   "the kind is slam, wave, sweep or custom, or tracks is true"};

Value alwaysOn(const Preset&, Key) { return true; }

Fields attackFields() { return {
    choice("attacks.*.kind", "Kind", attackKinds())
        .help("A slam hits a disc round the boss, a wave travels outward, a beam fires along a line, rocks fall on marked spots, a sweep hits an arc in front, and a charge runs down a lane. A custom attack is a list of hits.")
        .into(TUNING(attackFields[i].kind)),
    number("attacks.*.windup", "Windup", Seconds, 2.2)
        .help("The warning before the strike, while the boss has all its health.").into(TUNING(attackFields[i].windupSeconds)),
    number("attacks.*.strike", "Strike", Seconds, 0.7)
        .help("A slam or rocks are judged once, as this ends. A custom attack's hits have times of their own. Any other kind hurts all through it. It lasts one tick at least.")
        .into(TUNING(attackFields[i].strike)),
    number("attacks.*.recover", "Recover", Seconds, 1.5)
        .help("The boss's rest after the strike. A longer opening stretches it.").into(TUNING(attackFields[i].recover)),
    other("attacks.*.opens", "Opens the core", FieldType::Switch, false).when(notSlam).whenDormant(alwaysOn)
        .help("Whether avoiding this attack earns an opening, as avoiding a slam does.").into(TUNING(attackFields[i].opens)),
    number("attacks.*.opening", "Opening", Seconds, 1.1).when(opens)
        .help("How long the core stays exposed after the attack has missed.").into(TUNING(attackFields[i].opening)),
    number("attacks.*.shockwave", "Shockwave", Seconds, 0.15).range(0, 60, 1).when(slam)
        .help("The last part of the strike, in which the wave is seen to burst out to the rim.").into(TUNING(attackFields[i].shockwave)),
    number("attacks.*.damage", "Damage", Health, 28.0).range(0, 1e6, 100).when(notCustom)
        .help("The resolve that one hit costs the hero.").into(TUNING(attackFields[i].damage)),
    number("attacks.*.radius", "Radius", Distance, 4.6).when(discs)
        .help("A hero this close to the boss, or to a rock's mark, is hit.").into(TUNING(attackFields[i].radius)),
    number("attacks.*.arc", "Arc", Angle, 160.0).range(1, 360, 360).when(sweep)
        .help("The whole angle that the arm covers, centred on its aim.").into(TUNING(attackFields[i].arcDegrees)),
    number("attacks.*.speed", "Speed", Speed, 13.0).range(0, 100, 30).when(travels)
        .help("How fast the ring travels outward, or the boss runs. A charge stops at the arena's edge.").into(TUNING(attackFields[i].speed)),
    number("attacks.*.width", "Width", Distance, 1.2).range(0, 100, 6).when(narrow)
        .help("The thickness of the ring, or the full width of the beam or the lane.").into(TUNING(attackFields[i].width)),
    number("attacks.*.unfairHitScale", "Unfair width", Factor, 2.5).range(1, 10, 5).when(beam)
        .help("With the fair arena rule off, the beam hits this many times as wide as it is drawn.")
        .into(TUNING(attackFields[i].unfairHitScale)),
    other("attacks.*.count", "Rocks", FieldType::Count, 6.0).range(1, maxSpots, maxSpots).when(rocks)
        .help("How many spots are marked, where there is room. A gap that the hero can reach is always left.")
        .into(TUNING(attackFields[i].rocks)),
    number("attacks.*.spread", "Spread", Distance, 4.2).range(0, 100, 12).when(rocks)
        .help("How far from the hero the marks may lie.").into(TUNING(attackFields[i].spread)),
    other("attacks.*.repeats", "Volleys", FieldType::Count, 1.0).range(1, maxVolleys, maxVolleys).when(repeatable)
        .help("How many times it fires in one strike. Each volley is aimed as the one before it sets off.")
        .into(TUNING(attackFields[i].repeats)),
    number("attacks.*.repeatInterval", "Between volleys", Seconds, 0.9).when(repeatable)
        .help("From the start of one volley to the start of the next.").into(TUNING(attackFields[i].repeatInterval)),
    other("attacks.*.tracks", "Tracks the hero", FieldType::Switch, false).when(aimed)
        .whenDormant([](const Preset& p, Key a) { return Value(follows.applies(p, a)); })
        .help("On: its aim follows the hero until it locks on. Off: it stays on where the hero stood as the warning began.")
        .into(TUNING(attackFields[i].tracks)),
    number("attacks.*.lockOn", "Locks on", Seconds, 0.0).range(0, 60, 2).when(follows)
        .help("This long before the strike, the boss stops walking and turning after the hero.").into(TUNING(attackFields[i].lockOn)),
    other("attacks.*.rollAvoids", "A roll avoids it", FieldType::Switch, true).when(notCustom)
        .help("Whether a dodge's invulnerability works against this attack.").into(TUNING(attackFields[i].rollAvoids)),
    other("attacks.*.jumpAvoids", "A jump avoids it", FieldType::Switch, false).when(notWave)
        .whenDormant([](const Preset& p, Key a) { return Value(isKind(p, a, "wave")); })
        .help("Whether it is low enough to jump, as a wave is.").into(TUNING(attackFields[i].jumpAvoids)),
    number("attacks.*.height", "Height", Distance, 0.45).range(0, 100, 3).when(jumpable)
        .help("A hero whose feet are higher than this clears it.").into(TUNING(attackFields[i].height)),
}; }

Fields bossFields() { return {
    number("boss.health", "Health", Health, 100.0).range(1, 1e6, 500)
        .help("The boss's full health. An edit during a fight keeps the share that is left.").into(TUNING(boss.health)),
    number("boss.startHealth", "Start health", Share, 1.0).range(0.000001, 1, 1)
        .help("The share of its health that the boss starts a fight with.").into(TUNING(boss.startHealth)),
    number("boss.stagger", "Stagger", Seconds, 1.6)
        .help("How long the boss staggers after a counter, or after a full combo in an attack's opening.").into(TUNING(boss.stagger)),
    number("boss.chipDamage", "Chip damage", Share, 0.0).when(combos)
        .help("The share of a swing's damage that the boss takes outside an opening. It takes none while it reels or roars.")
        .into(TUNING(boss.chipDamage)),
    number("boss.gap", "Gap", Seconds, 0.0)
        .help("A pause after each attack's recovery.").into(TUNING(boss.gapSeconds)),
    number("boss.windupSpeedup", "Windup speed-up", Seconds, 1.25)
        .help("Taken off every windup in proportion to the health that the boss has lost.").into(TUNING(boss.windupSpeedupSeconds)),
    number("boss.minWindup", "Shortest windup", Seconds, 0.95)
        .help("The speed-up stops here. A windup that is set shorter stays as set.").into(TUNING(boss.minWindupSeconds)),
    number("boss.moveSpeed", "Walking speed", Speed, 1.2).range(0, 100, 10)
        .help("How fast the boss closes in while it winds up a slam, a wave, a sweep or a custom attack, and how fast it moves in a gap.").into(TUNING(boss.moveSpeed)),
    number("boss.stopDistance", "Stop distance", Distance, 3.2)
        .help("The boss stops walking this close to the hero.").into(TUNING(boss.stopDistance)),
    number("boss.bodyRadius", "Body radius", Distance, 1.8).range(0.5, 4, 4)
        .help("The hero cannot come closer to the boss's centre than this.").into(TUNING(boss.bodyRadius)),
    other("boss.swapsAttacks", "Swap two attacks", FieldType::Switch, false).when(severalAttacks)
        .help("Two attacks of the pattern change places in each loop.").into(TUNING(boss.swapsAttacks)),
}; }

Fields dodgeFields() { return {
    number("hero.dodge.invulnerable", "Invulnerable", Seconds, 0.55).range(0, 60, 2)
        .help("How long the hero cannot be hit, from the end of the start-up.").into(TUNING(hero.dodge.invulnerable)),
    number("hero.dodge.startup", "Start-up", Seconds, 0.0).range(0, 60, 0.5)
        .help("The first part of a roll, in which the hero is moving but can still be hit.").into(TUNING(hero.dodge.startup)),
    number("hero.dodge.recovery", "Recovery", Seconds, 0.0).range(0, 60, 1)
        .help("How long the hero is rooted after the roll. With any recovery, nothing can cut a roll short.")
        .into(TUNING(hero.dodge.recovery)),
    number("hero.dodge.cooldown", "Cooldown", Seconds, 0.45).range(0, 60, 2)
        .help("The wait before the next dodge.").into(TUNING(hero.dodge.cooldown)),
    choice("hero.dodge.cooldownFrom", "Cooldown from", {"end", "press"})
        .help("Whether the cooldown starts when invulnerability ends, or at the press, which can let dodges chain for ever.")
        .into(TUNING(hero.dodge.cooldownFrom)),
    number("hero.dodge.buffer", "Early press", Seconds, 0.1).range(0, 60, 0.5)
        .help("A press up to this early is kept, and fires as soon as a dodge is allowed.").into(TUNING(hero.dodge.buffer)),
    number("hero.dodge.duration", "Roll time", Seconds, 0.35).range(0, 60, 2)
        .help("How long the roll carries the hero.").into(TUNING(hero.dodge.duration)),
    number("hero.dodge.distance", "Roll distance", Distance, 3.0).range(0, 100, 10)
        .help("How far the roll goes: in the held direction, or backwards.").into(TUNING(hero.dodge.distance)),
}; }

Fields swordFields() { return {
    choice("hero.offence", "Style", {"counter", "combo"})
        .help("A counter lands at once and closes the opening. A combo is a chain of swings within sword reach.")
        .into(TUNING(hero.offence)),
    number("hero.swordReach", "Reach", Distance, 2.5).range(0, 100, 10)
        .help("A swing lands within this distance of the boss's centre, and a counter lunges to it.").into(TUNING(hero.swordReach)),
    number("hero.counter.damage", "Counter damage", Health, 18.0).range(0, 1e6, 100).when(counters)
        .help("The health that one counter takes from the boss.").into(TUNING(hero.counterDamage)),
    number("hero.counter.range", "Counter range", Distance, Null()).orNull("unlimited").when(counters)
        .help("A counter from further away is refused.").into(TUNING(hero.counterRange)),
    other("hero.combo.hits", "Combo hits", FieldType::Count, 3.0).range(1, maxSwings, 8).when(evenCombo)
        .help("This many hits close an opening.").into(TUNING(hero.comboHits)),
    number("hero.combo.damage", "Damage a hit", Health, 3.0).range(0, 1e6, 30).when(evenCombo)
        .help("The health that each hit of the combo takes from the boss.").into(TUNING(hero.comboDamage)),
    number("hero.combo.swing", "Swing", Seconds, 0.35).range(0, 60, 2).when(evenCombo)
        .help("Each swing roots the hero this long, and lands as it ends.").into(TUNING(hero.comboSwing)),
}; }

Fields heroFields() { return {
    number("hero.health", "Resolve", Health, 100.0).range(1, 1e6, 500)
        .help("The hero's health. An edit during a fight keeps the share that is left.").into(TUNING(hero.health)),
    number("hero.moveSpeed", "Walking speed", Speed, 6.0)
        .help("The same in every direction.").into(TUNING(hero.moveSpeed)),
    number("hero.startDistance", "Start distance", Distance, 8.0)
        .help("How far from the boss a fight begins.").into(TUNING(hero.startDistance)),
    number("hero.jump.speed", "Jump speed", Speed, 8.0)
        .help("The upward speed at take-off.").into(TUNING(hero.jumpSpeed)),
    number("hero.jump.gravity", "Gravity", Acceleration, 24.0).range(1, 200, 60)
        .help("What brings a jump down.").into(TUNING(hero.gravity)),
}; }

Fields stageFields() { return {
    pattern("stages.*.pattern", "Pattern", attacks(), maxPatternLength).when(patterned)
        .help("The attacks of one loop, in order.").into(TUNING(stages[i].pattern)),
    number("stages.*.threshold", "Begins at", Share, 0.5).when(laterStage).standardInWords("evenly spaced")
        .whenDormant([](const Preset&, Key) { return Value(1.0); }).checkedBy(objectionToThreshold)
        .help("It begins once the boss has this share of its health or less, and the current opening has ended.")
        .into(TUNING(stages[i].threshold)),
    number("stages.*.transition", "Announcement", Seconds, 1.3).when(laterStage)
        .help("How long the boss roars, unhurtable, as it begins.").into(TUNING(stages[i].transition)),
    other("stages.*.colour", "Colour", FieldType::Colour, "#ff8a2a"s).when(laterStage)
        .help("The glow of the boss's eyes, core and cracks.").into(TUNING(stages[i].colour)),
}; }

Fields punishFields() { return {
    choice("punish.after", "Stun after", {"never", "loop"})
        .help("Whether each loop ends with the boss stunned and open to the sword.").into(TUNING(punish.after)),
    number("punish.duration", "Stun", Seconds, 2.5).range(0, 60, 6).when(punishes)
        .help("How long the stun lasts, unless a full combo ends it first.").into(TUNING(punish.duration)),
    number("punish.durationWhenOff", "Stun, rule off", Seconds, 0.5).when(punishes)
        .help("The stun with the punish window rule off.").into(TUNING(punish.durationWhenOff)),
    number("punish.reel", "Reel", Seconds, 0.6).when(punishes)
        .help("How long the boss, unhurtable, reels away before the stun. It lasts one tick at least.").into(TUNING(punish.reel)),
    number("punish.distance", "Lands at", Distance, 6.0).when(punishes)
        .help("How far from the hero the boss lands.").into(TUNING(punish.distance)),
}; }

Fields escalationFields() { return {
    number("escalation.gapCut", "Gap cut", Share, 0.15).when(severalStages)
        .help("The share taken off the gap at each threshold.").into(TUNING(escalation.gapCut)),
    number("escalation.windupCut", "Windup cut", Share, 0.0).when(severalStages)
        .help("The share taken off every windup at each threshold.").into(TUNING(escalation.windupCut)),
    number("escalation.minWindup", "Windup floor", Seconds, 0.4).range(0, 60, 2).when(severalStages)
        .help("Escalation never shortens a windup below this.").into(TUNING(escalation.minWindupSeconds)),
    reference("escalation.finisher", "Finisher", attacks()).orNull("none").when(severalStages)
        .help("An extra attack that closes the last stage's loop.").into(TUNING(escalation.finisher)),
}; }

Fields ruleFields() { return {
    other("rules.phases", "Health phases", FieldType::Switch, true).when(severalStages)
        .help("Off: nothing is announced or marked, and the first pattern goes on to the end.").into(TUNING(rules.phases)),
    other("rules.patternLoop", "Pattern loop", FieldType::Switch, true).when(severalAttacks)
        .help("Off: each attack is drawn at random from the pattern.").into(TUNING(rules.patternLoop)),
    other("rules.punishWindow", "Punish window", FieldType::Switch, true).when(punishes)
        .help("Off: the stun is too short to walk in and land a hit.").into(TUNING(rules.punishWindow)),
    other("rules.escalation", "Escalation", FieldType::Switch, true).when(severalStages)
        .help("Off: gaps and windups stay as they are, and there is no finisher.").into(TUNING(rules.escalation)),
    other("rules.fairArena", "Fair arena", FieldType::Switch, true).when(severalAttacks)
        .help("Off: a score panel hides part of the floor, and beams hit wider than they are drawn.").into(TUNING(rules.fairArena)),
}; }

Fields arenaFields() { return {
    number("arena.radius", "Radius", Distance, 13.0).range(5, 100, 30)
        .help("Neither fighter can leave the ring.").into(TUNING(arenaRadius)),
}; }
// clang-format on

Fields duelFields() {
    Fields all;
    addGroup(all, "Preset", presetFields(TUNING(name), TUNING(frameRate)));
    addGroup(all, "Preset", mutingFields());
    addGroup(all, "Attack", attackFields());
    addGroup(all, "Attack", customAttackFields());
    addGroup(all, "Attack", attackLookFields());
    addGroup(all, "Hit", hitFields());
    addGroup(all, "Hit", hitLookFields());
    addGroup(all, "Follow-up", followUpFields());
    addGroup(all, "Boss", bossFields());
    addGroup(all, "Boss", bossConductFields());
    addGroup(all, "Look", bossLookFields());
    addGroup(all, "Dodge", dodgeFields());
    addGroup(all, "Sword", swordFields());
    addGroup(all, "Swing", swingFields());
    addGroup(all, "Hero", heroFields());
    addGroup(all, "Hero", heroActionFields());
    addGroup(all, "Stamina", staminaFields());
    addGroup(all, "Guard", guardFields());
    addGroup(all, "Healing", healFields());
    addGroup(all, "Health phase", stageOrderFields());
    addGroup(all, "Health phase", stageFields());
    addGroup(all, "Health phase", stagePaceFields());
    addGroup(all, "Choice", choiceFields());
    addGroup(all, "Punish window", punishFields());
    addGroup(all, "Escalation", escalationFields());
    addGroup(all, "The five rules", ruleFields());
    addGroup(all, "Arena", arenaFields());
    addGroup(all, "Arena", arenaLookFields());
    return all;
}

} // namespace

const Schema& schema() {
    static const Schema duel(
        {"duel", "a duel", introduction},
        {&attacks(), &hitList(), &followUpList(), &swingList(), &stages(), &choiceList()}, duelFields());
    return duel;
}

const Collection& attackList() {
    return attacks();
}

} // namespace golem::duel
