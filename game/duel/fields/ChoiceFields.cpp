#include "game/duel/fields/ChoiceFields.h"

#include "game/duel/fields/Compiler.h"
#include "game/duel/fields/DuelFields.h"

#define CHOICE(member) TUNING(stages[i].choices[j].member)

namespace golem::duel {
namespace {

using namespace fields;
using enum Unit;

bool stageChooses(const Preset& preset, const std::string& stage) {
    return preset.is(stage + ".order", "weighted") || preset.is(stage + ".order", "first");
}

bool anyRowRetaliates(const Preset& preset, const Slot& /*slot*/) {
    for (const std::string& key : preset.keys("stages"))
        for (const std::string stage = "stages." + key;
             const std::string& row : preset.keys(stage + ".choices"))
            if (stageChooses(preset, stage) && preset.is(stage + ".choices." + row + ".when", "struck"))
                return true;
    return false;
}

Objection objectionToOrder(const Preset& preset, const Slot& stage, const Value& order) {
    if (!stageChooses(preset, stage.entry.path) || preset.count(stage.entry.pathOf("choices")) > 0)
        return {};
    return "is " + std::get<std::string>(order) + ", so " + stage.entry.pathOf("choices") +
           " must hold at least one choice";
}

Objection objectionToMaxRange(const Preset& preset, const Slot& row, const Value& value) {
    const auto* most = std::get_if<double>(&value);
    const auto* least = std::get_if<double>(preset.find(row.entry.pathOf("minRange")));
    if (most && least && *most < *least)
        return "must not be less than minRange, which is " + numberText(*least);
    return {};
}

/// A stage that has just got its first choices, or its first pattern, begins with the attacks that it had.
void carryAttacksOver(Preset& preset, const Slot& stage) {
    const std::string rows = stage.entry.pathOf("choices");
    const auto* held = std::get_if<Names>(preset.find(stage.entry.pathOf("pattern")));
    Names pattern = held ? *held : Names();
    if (!stageChooses(preset, stage.entry.path) && pattern.empty()) {
        for (const std::string& row : preset.keys(rows))
            if (const auto* attack = std::get_if<std::string>(preset.find(rows + '.' + row + ".attack")))
                pattern.push_back(*attack);
        preset.put(stage.entry.pathOf("pattern"), pattern);
    } else if (stageChooses(preset, stage.entry.path) && preset.count(rows) == 0) {
        for (auto attack = pattern.begin(); attack != pattern.end() && preset.count(rows) < maxChoices;
             ++attack) {
            if (std::ranges::find(pattern, *attack) != attack)
                continue;
            const std::string row = std::to_string(preset.count(rows));
            preset.addEntry(rows, row);
            preset.put(rows + '.' + row + ".attack", *attack);
            preset.put(rows + '.' + row + ".weight", double(std::ranges::count(pattern, *attack)));
        }
    }
    preset.fillInStandards();
}

// clang-format off
const When chosen{[](const Preset& p, const Slot& row) { return stageChooses(p, row.ownerPath()); }, "the stage's order is not pattern"};
const When retaliates{anyRowRetaliates, "a choice's when is struck"};
const When hasPoise{[](const Preset& p, const Slot&) { return std::get_if<double>(p.find("boss.poise")) != nullptr; }, "boss.poise is a number"};
// clang-format on

} // namespace

Collection& choiceList() {
    static Collection list{.path = "stages.*.choices",
                           .noun = "choice",
                           .title = "Choice",
                           .least = 0,
                           .most = maxChoices,
                           .exportNote = "What the boss chooses from, unless the order is pattern.",
                           .movable = true,
                           .keepsLastEntry = true};
    return list;
}

// clang-format off
Fields stageOrderFields() { return {
    choice("stages.*.order", "Order", {"pattern", "weighted", "first"}).topic("order").checkedBy(objectionToOrder).afterEdit(carryAttacksOver)
        .help("Pattern: a fixed loop. Weighted: a draw among the choices that fit. First: the first choice that fits.").into(TUNING(stages[i].order)),
}; }

Fields stagePaceFields() { return {
    reference("stages.*.opener", "Opener", attackList()).orNull("none").topic("pace")
        .help("The stage's first attack, whatever the distance.").into(TUNING(stages[i].opener)),
    number("stages.*.gap", "Gap", Seconds, Null()).orNull("the boss's").topic("pace")
        .help("Its own pause after each recovery, which escalation does not cut.").into(TUNING(stages[i].gapSeconds)),
    number("stages.*.gapJitter", "Gap jitter", Seconds, Null()).orNull("the boss's").topic("pace")
        .help("Up to this much is added to each of its gaps, at random.").into(TUNING(stages[i].gapJitterSeconds)),
    number("stages.*.speed", "Speed", Factor, 1.0).range(0.1, 10, 3).topic("pace")
        .help("Plays the boss's body faster: its attacks, walking and turning, but not gaps, openings, cooldowns or hazards that have left it.")
        .into(TUNING(stages[i].speed)),
}; }

Fields choiceFields() { return {
    reference("stages.*.choices.*.attack", "Attack", attackList()).standardInWords("required").when(chosen)
        .help("What the boss does if this row is chosen.").into(CHOICE(attack)),
    number("stages.*.choices.*.weight", "Weight", None, 1.0).range(0, 1e6, 10).when(chosen)
        .help("Its chance is its share of the weights of the rows that fit. At 0 it never fits.").into(CHOICE(weight)),
    number("stages.*.choices.*.minRange", "From", Distance, 0.0).range(0, 200, 20).when(chosen)
        .help("It fits while the hero is at least this far from the boss's centre.").into(CHOICE(range.least)),
    number("stages.*.choices.*.maxRange", "Up to", Distance, Null()).range(0, 200, 20).orNull("any distance").when(chosen).checkedBy(objectionToMaxRange)
        .help("It fits while the hero is at most this far away.").into(CHOICE(range.most)),
    other("stages.*.choices.*.approach", "Walks into range", FieldType::Switch, false).when(chosen)
        .help("On: it fits at any distance, and the boss first walks into range. It chooses again if that takes over 3 s.").into(CHOICE(approach)),
    choice("stages.*.choices.*.side", "Hero's side", {"any", "front", "flank", "behind"}).when(chosen)
        .help("Front is within 60 degrees of the boss's facing, and behind is over 120.").into(CHOICE(side)),
    number("stages.*.choices.*.cooldown", "Cooldown", Seconds, 0.0).range(0, 600, 20).when(chosen)
        .help("It fits once this has passed since that attack last began.").into(CHOICE(cooldown)),
    number("stages.*.choices.*.readyAfter", "Ready after", Seconds, 0.0).range(0, 600, 20).when(chosen)
        .help("It fits once this has passed since the stage began.").into(CHOICE(readyAfter)),
    choice("stages.*.choices.*.when", "When", {"always", "heroHeals", "struck"}).when(chosen)
        .help("A row for a healing hero, or for a boss that has been struck, cuts the gap short and comes before the others.").into(CHOICE(when)),
}; }

Fields bossConductFields() { return {
    other("boss.retaliateAfter", "Retaliates after", FieldType::Count, 3.0).range(1, 100, 10).when(retaliates)
        .help("It counts as struck once this many blows have hurt it since its last attack began.").into(TUNING(boss.retaliateAfter)),
    choice("boss.gapMove", "Moves in a gap", {"stand", "chase", "circle", "roam"}).topic("footwork")
        .help("What it does between attacks. While no choice fits, it moves toward a range at which one would.").into(TUNING(boss.gapMove)),
    number("boss.gapJitter", "Gap jitter", Seconds, 0.0).topic("footwork")
        .help("Up to this much is added to each gap, at random.").into(TUNING(boss.gapJitterSeconds)),
    number("boss.turnRate", "Turn rate", TurnRate, Null()).orNull("unlimited").topic("footwork")
        .help("With a limit, attacks are aimed where it faces, so the hero can get behind it.").into(TUNING(boss.turnRate)),
    number("boss.contactDamage", "Contact damage", Health, 0.0).range(0, 1e6, 50).topic("contact")
        .help("For touching its body, at most once a second.").into(TUNING(boss.contactDamage)),
    number("boss.poise", "Poise", Health, Null()).range(0, 1e6, 100).orNull("unbreakable").topic("poise")
        .help("This much damage, less what it recovers, staggers the boss with its core open.").into(TUNING(boss.poise)),
    number("boss.poiseRecovery", "Poise recovery", PerSecond, 0.0).range(0, 1e6, 20).when(hasPoise).topic("poise")
        .help("How much of that damage it shakes off each second.").into(TUNING(boss.poiseRecovery)),
}; }
// clang-format on

} // namespace golem::duel
