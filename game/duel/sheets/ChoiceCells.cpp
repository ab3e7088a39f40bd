#include "game/duel/rules/Tuning.h"
#include "game/duel/sheets/SheetEdit.h"
#include "game/duel/sheets/SheetPaths.h"

#include <algorithm>

namespace golem::sheet {
namespace {

std::string stageOf(const SheetEdit& edit) {
    return "stages." + std::to_string(edit.options.stage);
}

std::string phaseName(const SheetEdit& edit) {
    return "health phase " + std::to_string(edit.options.stage + 1);
}

/// Whether another move leads to it. In a ring of moves that nothing else leads to, none is.
bool isOnlyAFollowUp(const Preset& preset, const std::string& attack) {
    const Names onward = reachedFrom(preset, {attack});
    return std::ranges::any_of(preset.keys("attacks"), [&](const std::string& other) {
        return std::ranges::count(onward, other) == 0 &&
               std::ranges::count(followUpsOf(preset, other), attack) > 0;
    });
}

bool stageUses(const SheetEdit& edit, const std::string& attack) {
    if (!edit.preset.is(stageOf(edit) + ".order", "pattern"))
        return mainChoiceOf(edit.preset, stageOf(edit), attack).has_value();
    return std::ranges::count(std::get<Names>(edit.preset.at(stageOf(edit) + ".pattern")), attack) > 0;
}

/// A new move does, and with a phase column, each that it gives to this phase.
bool joinsTheStage(const SheetEdit& edit, const NamedRow& row) {
    return row.inStage && (row.isNew || edit.sheet.columnFor(phaseColumn)) && !stageUses(edit, row.attack) &&
           !isOnlyAFollowUp(edit.preset, row.attack);
}

/// Whether it has a range, a cooldown or the like that is not 0.
bool hasTerms(const SheetEdit& edit, const NamedRow& row) {
    return std::ranges::any_of(edit.filled(row, Target::Owner::Choice),
                               [&](std::size_t column) { return !isZeroCell(row.cell(column)); });
}

/// Returns the path of the new row, with a dot.
std::optional<std::string> addChoice(SheetEdit& edit, const std::string& attack) {
    const std::string list = stageOf(edit) + ".choices";
    const std::string key = std::to_string(edit.preset.count(list));
    if (edit.preset.count(list) == duel::maxChoices) {
        edit.fault(inQuotes(attack) + " is past the limit of " + std::to_string(duel::maxChoices) +
                   " choices in a health phase");
        return {};
    }
    edit.preset.addEntry(list, key);
    edit.preset.put(list + '.' + key + ".attack", attack);
    edit.preset.fillInStandards();
    return list + '.' + key + '.';
}

std::optional<std::string> addChoice(SheetEdit& edit, const NamedRow& row) {
    std::optional<std::string> choice = addChoice(edit, row.attack);
    if (choice)
        edit.put(row, *choice + "attack", row.attack);
    return choice;
}

/// A sheet that names one of the pattern's moves updates that boss, so the pattern's others stay. Any other
/// is a new boss.
void turnPatternIntoChoices(SheetEdit& edit) {
    const Names pattern = std::get<Names>(edit.preset.at(stageOf(edit) + ".pattern"));
    const auto inSheet = [&](const std::string& attack) {
        return std::ranges::count(edit.rows, attack, &NamedRow::attack) > 0;
    };
    const bool updates = std::ranges::any_of(pattern, inSheet);
    edit.preset.replaceEntries(stageOf(edit) + ".choices", 0);
    edit.preset.put(stageOf(edit) + ".order", std::string("weighted"));
    QStringList others;
    for (const std::string& attack : pattern)
        if (const QString name = QString::fromStdString(attack); !inSheet(attack) && !others.contains(name))
            others << name;
    for (const QString& name : updates ? others : QStringList())
        addChoice(edit, name.toStdString());
    edit.note(phaseName(edit) + " now draws its moves by weight, in place of its pattern" +
              (others.isEmpty()
                   ? ""
                   : (updates ? "; these keep a weight of 1: " : "; it no longer uses ") + someOf(others)));
}

/// Whether a move that is no choice yet becomes one.
bool earnsChoice(const SheetEdit& edit, const NamedRow& row) {
    if (const std::optional<std::size_t> weight = edit.filled(row, "weight"))
        return !isZeroCell(row.cell(*weight));
    const Value* pattern = edit.before.is(stageOf(edit) + ".order", "pattern")
                               ? edit.before.find(stageOf(edit) + ".pattern")
                               : nullptr;
    if (pattern && std::ranges::count(std::get<Names>(*pattern), row.attack) > 0)
        return true;
    return hasTerms(edit, row) || (!edit.sheet.columnFor("weight") && joinsTheStage(edit, row));
}

void takeChoice(SheetEdit& edit, const NamedRow& row) {
    std::optional<std::string> choice = mainChoiceOf(edit.preset, stageOf(edit), row.attack);
    if (!choice && earnsChoice(edit, row))
        choice = addChoice(edit, row);
    if (!choice)
        return;
    const double weight = edit.preset.number(*choice + "weight");
    edit.takeAll(row, Target::Owner::Choice,
                 [&](const Target& target) { return *choice + std::string(target.field->ownPath()); });
    if (const double now = edit.preset.number(*choice + "weight");
        now != weight && now > 0 && weight > 0 && edit.preset.is(stageOf(edit) + ".order", "first"))
        edit.note(row.number() + ": its weight has no effect, since " + phaseName(edit) +
                  " takes the first choice that fits");
}

void requireAWeight(SheetEdit& edit) {
    const std::string list = stageOf(edit) + ".choices";
    if (!edit.hasFaults() && std::ranges::none_of(edit.preset.keys(list), [&](const std::string& key) {
            return edit.preset.number(list + '.' + key + ".weight") > 0;
        }))
        edit.fault("no move has a weight above 0 in " + phaseName(edit) +
                   ", so the boss would have nothing to choose");
}

/// For a sheet with no weights, ranges or cooldowns.
void useNewMoves(SheetEdit& edit) {
    const std::string path = stageOf(edit) + ".pattern";
    const bool loops = edit.preset.is(stageOf(edit) + ".order", "pattern");
    for (const NamedRow& row : edit.rows) {
        if (!joinsTheStage(edit, row))
            continue;
        if (!loops) {
            addChoice(edit, row);
            continue;
        }
        Names pattern = std::get<Names>(edit.preset.at(path));
        pattern.push_back(row.attack);
        edit.preset.put(path, pattern);
    }
    if (loops && edit.preset.at(path) != edit.before.at(path))
        edit.note(
            "the sheet gives no weights, ranges or cooldowns, so new moves join the end of the pattern");
}

} // namespace

void takeChoices(SheetEdit& edit) {
    const bool loops = edit.preset.is(stageOf(edit) + ".order", "pattern");
    for (const NamedRow& row : edit.rows)
        if (!row.inStage && stageUses(edit, row.attack))
            edit.note(row.number() + ": " + inQuotes(row.attack) + " is not for " + phaseName(edit) +
                      ", which has it already; take it out there");
    if (std::ranges::none_of(edit.rows, [&](const NamedRow& row) {
            return row.inStage && (loops ? hasTerms(edit, row) || edit.filled(row, "weight")
                                         : !edit.filled(row, Target::Owner::Choice).empty());
        }))
        return useNewMoves(edit);
    if (loops)
        turnPatternIntoChoices(edit);
    for (const NamedRow& row : edit.rows)
        if (row.inStage)
            takeChoice(edit, row);
    requireAWeight(edit);
}

} // namespace golem::sheet
