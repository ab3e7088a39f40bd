#include "game/duel/sheets/SheetEdit.h"
#include "game/duel/sheets/SheetPaths.h"

#include <algorithm>

namespace golem::sheet {
namespace {

bool isCustom(const SheetEdit& edit, const NamedRow& row) {
    return edit.preset.is(row.prefix() + "kind", "custom");
}

/// A new move hits once, unless its damage is left blank, as for a step back.
int hitsWanted(const SheetEdit& edit, const NamedRow& row) {
    const bool couldGiveDamage = edit.sheet.columnFor("damage") || edit.filled(row, "kind");
    int hits = edit.filled(row, reachColumn) || (row.isNew && !couldGiveDamage) ? 1 : 0;
    for (const std::size_t column : edit.filled(row, Target::Owner::Hit))
        hits = std::max(hits, Target::of(edit.sheet.columns[column].meaning.field).index + 1);
    return hits;
}

void takeHits(SheetEdit& edit, const NamedRow& row) {
    const std::string list = row.prefix() + "hits";
    for (const int hits = hitsWanted(edit, row); isCustom(edit, row) && edit.preset.count(list) < hits;)
        edit.preset.addEntry(list, std::to_string(edit.preset.count(list)));
    edit.preset.fillInStandards();
    edit.takeAll(row, Target::Owner::Hit,
                 [&](const Target& target) { return pathOfHitField(edit.preset, row.attack, target); });
    if (const auto reach = edit.filled(row, reachColumn)) {
        const std::string path = pathOfReach(edit.preset, row.attack);
        const std::string field = path.substr(path.rfind('.') + 1);
        if (edit.filled(row, field.c_str()))
            edit.note(row.number() + ": its " + field + " is taken, and not its reach");
        else
            edit.take(row, *reach, path);
    }
}

/// From the start of the strike until the boss is free. A hit that has left the boss no longer keeps it busy.
double busyTime(const Preset& preset, const NamedRow& row) {
    double busy = 0;
    for (const std::string& key : preset.keys(row.prefix() + "hits")) {
        const std::string hit = row.prefix() + "hits." + key + '.';
        const double copies = preset.number(hit + "count");
        busy = std::max(busy, preset.number(hit + "at") +
                                  (copies > 1 ? (copies - 1) * preset.number(hit + "interval") : 0) +
                                  (preset.is(hit + "from", "boss") ? preset.number(hit + "active") : 0));
    }
    return busy;
}

/// In a sheet, recovery follows the active time. An attack that was there keeps whatever more its strike had.
void fitStrike(SheetEdit& edit, const NamedRow& row) {
    const std::string path = row.prefix() + "strike";
    const double busy = busyTime(edit.preset, row);
    if (!edit.before.is(row.prefix() + "kind", "custom")) {
        if (!edit.applies(row.prefix() + "advance.at"))
            edit.put(row, path, tidied(busy));
    } else if (const double longer = busy - busyTime(edit.before, row); longer != 0) {
        edit.put(row, path, tidied(std::max(edit.before.number(path) + longer, 0.0)));
    }
}

/// Unless a sheet says otherwise, the recovery is when the boss is punished. A longer opening would stretch
/// it.
void fitOpening(SheetEdit& edit, const NamedRow& row) {
    const std::string path = row.prefix() + "opening";
    const double recovery = edit.preset.number(row.prefix() + "recover");
    const bool told = edit.filled(row, "opens") || edit.filled(row, "opening");
    if (row.isNew) {
        const bool hurtAnyway = edit.applies("boss.chipDamage") && edit.preset.number("boss.chipDamage") > 0;
        if (!told && !hurtAnyway && recovery > 0 && isCustom(edit, row)) {
            edit.put(row, row.prefix() + "opens", true);
            edit.put(row, path, recovery);
        }
        return;
    }
    const double oldRecovery = edit.before.number(row.prefix() + "recover");
    if (!edit.applies(path) || recovery == oldRecovery)
        return;
    if (!told && edit.preset.number(path) == oldRecovery)
        edit.put(row, path, recovery);
    else if (edit.preset.number(path) > recovery)
        edit.note(row.number() + ": after a miss, the opening of " + inQuotes(row.attack) +
                  " outlasts its recovery");
}

} // namespace

void takeAttack(SheetEdit& edit, const NamedRow& row) {
    if (row.row->overlong)
        return edit.fault(row.number() +
                          ": has more cells than the header; put a cell that holds a separator in quotes");
    // An opening's length is enough to say that there is one.
    if (const auto opening = edit.filled(row, "opening"); opening && !edit.filled(row, "opens") &&
                                                          !isZeroCell(row.cell(*opening)) &&
                                                          edit.applies(row.prefix() + "opens"))
        edit.put(row, row.prefix() + "opens", true);
    edit.preset.fillInStandards();
    edit.takeAll(row, Target::Owner::Attack,
                 [&](const Target& target) { return row.prefix() + std::string(target.field->ownPath()); });
    takeHits(edit, row);
    edit.preset.fillInStandards();
    if (isCustom(edit, row) && !edit.filled(row, "strike"))
        fitStrike(edit, row);
    else if (isCustom(edit, row) && edit.before.is(row.prefix() + "kind", "custom") &&
             busyTime(edit.preset, row) >
                 std::max(busyTime(edit.before, row), edit.preset.number(row.prefix() + "strike")))
        edit.note(row.number() + ": a hit of " + inQuotes(row.attack) + " now outlasts its strike");
    fitOpening(edit, row);
    // So that what a new move got by default is listed too.
    for (const char* field : {"windup", "recover", "hits.0.damage", "hits.0.radius"})
        if (const std::string path = row.prefix() + field; row.isNew && edit.applies(path))
            edit.put(row, path, Value(edit.preset.at(path)));
}

} // namespace golem::sheet
