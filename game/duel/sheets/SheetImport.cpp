#include "game/duel/sheets/SheetImport.h"

#include "game/duel/analysis/Plan.h"
#include "game/duel/fields/Compile.h"
#include "game/duel/fields/DuelFields.h"
#include "game/duel/sheets/SheetEdit.h"
#include "game/preset/Problems.h"
#include "game/preset/Spelling.h"

#include <algorithm>

namespace golem::sheet {
namespace {

Names attacksInUse(const duel::Tuning& tuning) {
    Names used;
    for (int attack = 0; attack < std::ssize(tuning.attacks); ++attack)
        if (isUsed(tuning, attack))
            used.push_back(tuning.attackNames[attack]);
    return used;
}

void noteUnusedAndUnbeatable(SheetEdit& edit, const duel::Tuning& tuning, const Names& used) {
    QStringList unused;
    for (const NamedRow& row : edit.rows)
        if (row.isNew && std::ranges::count(used, row.attack) == 0)
            unused << QString::fromStdString(row.attack);
    if (!unused.isEmpty())
        edit.note(
            "these moves are added, but have no weight in this health phase, and no chain leads to them: " +
            someOf(unused));
    if (tuning.boss.chipDamage == 0 && tuning.punish.after == duel::PunishAfter::Never &&
        std::ranges::none_of(
            used, [&](const std::string& attack) { return edit.applies("attacks." + attack + ".opening"); }))
        edit.note("none of the moves in use leaves an opening; give one an opening, or the boss chip damage, "
                  "so that the hero can hurt it");
}

void noteLikelySlips(SheetEdit& edit) {
    for (const NamedRow& row : edit.rows)
        if (const std::string hint = row.isNew ? didYouMean(row.attack, edit.before.keys("attacks")) : "";
            !hint.empty())
            edit.note(row.number() + ": " + inQuotes(row.attack) + " is added as a new move" + hint);
    const bool assumesRate = std::ranges::any_of(edit.sheet.columns, [&](const MoveSheet::Column& column) {
        const ColumnMeaning& meaning = column.meaning;
        return unitOfMeaning(meaning.field) == Unit::Seconds && meaning.frameRate == 0 &&
               (meaning.unit.isEmpty() ? edit.options.timeUnit : meaning.unit) == "frames";
    });
    if (assumesRate)
        edit.note("frames are counted at " +
                  (edit.sheet.frameRate > 0 ? "the title's " + numberText(edit.sheet.frameRate)
                                            : "the preset's " + numberText(edit.before.frameRate())) +
                  " a second");
}

} // namespace

SheetImport importSheet(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options) {
    requireSchema(preset, duel::schema(), "a move sheet");
    if (options.stage < 0 || options.stage >= preset.count("stages"))
        throw BadInput("the stage must be from 0 to " + std::to_string(preset.count("stages") - 1) +
                       " in this preset");
    const SheetRows rows = rowsToImport(preset, sheet, options);
    SheetEdit edit(preset, sheet, options, rows);
    if (!rows.passedOver.isEmpty())
        edit.note("these rows are no moves of this boss, and are passed over: " + someOf(rows.passedOver));
    for (const NamedRow& row : edit.rows)
        takeAttack(edit, row);
    for (const NamedRow& row : edit.rows)
        takeChain(edit, row);
    takeChoices(edit);
    edit.requireValid();
    const duel::Tuning tuning = duel::compile(edit.preset);
    const Names used = attacksInUse(tuning);
    noteUnusedAndUnbeatable(edit, tuning, used);
    noteLikelySlips(edit);
    SheetImport result = edit.result();
    const Names usedBefore = attacksInUse(duel::compile(preset));
    std::ranges::copy_if(
        preset.keys("attacks"), std::back_inserter(result.displaced), [&](const std::string& attack) {
            return std::ranges::count(usedBefore, attack) > 0 && std::ranges::count(used, attack) == 0 &&
                   std::ranges::count(edit.rows, attack, &NamedRow::attack) == 0;
        });
    return result;
}

} // namespace golem::sheet
