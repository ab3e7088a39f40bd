#include "game/duel/sheets/SheetRows.h"

#include "game/duel/rules/Tuning.h"
#include "game/formats/tables/Cells.h"
#include "game/preset/BadInput.h"
#include "game/preset/ListEdits.h"

namespace golem::sheet {
namespace {

std::string someOf(const QStringList& names) {
    constexpr qsizetype mostNamed = 12;
    std::string text;
    for (const QString& name : names.mid(0, mostNamed))
        text += (text.empty() ? "" : ", ") + inQuotes(name.toStdString());
    return text +
           (names.size() > mostNamed ? " and " + std::to_string(names.size() - mostNamed) + " more" : "");
}

bool isData(const MoveSheet::Column& column) {
    const std::string& field = column.meaning.field;
    return field != ignoredColumn && field != moveColumn && field != bossColumn;
}

void requireSettled(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options) {
    if (!sheet.columnFor(moveColumn) || std::ranges::none_of(sheet.columns, isData))
        throw BadInput("needs the columns path and value, or a move and one of its numbers; say what these "
                       "columns mean: " +
                       someOf(sheet.ignoredHeaders()));
    if (options.stage < 0 || options.stage >= preset.count("stages"))
        throw BadInput("the stage must be from 0 to " + std::to_string(preset.count("stages") - 1) +
                       " in this preset");
    const QStringList bosses = sheet.bosses();
    if (options.boss.isEmpty() && bosses.size() > 1)
        throw BadInput("holds several bosses; choose one of " + someOf(bosses));
    if (!options.boss.isEmpty() && !bosses.contains(options.boss.simplified(), Qt::CaseInsensitive))
        throw BadInput(
            "has no boss " + inQuotes(options.boss.toStdString()) +
            (bosses.isEmpty() ? ", nor any column of bosses" : "; choose one of " + someOf(bosses)));
    for (std::size_t column = 0; column < sheet.columns.size(); ++column)
        if (lacksTimeUnit(sheet, column, options))
            throw BadInput(sheet.nameOf(column), "does not say whether its times are in s, ms or frames");
}

} // namespace

std::vector<NamedRow> rowsToImport(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options,
                                   Names& notes) {
    requireSettled(preset, sheet, options);
    const std::size_t moves = sheet.columnFor(moveColumn).value_or(0);
    const std::optional<std::size_t> bosses = sheet.columnFor(bossColumn);
    Preset named = preset;
    std::vector<NamedRow> rows;
    QString boss;
    QStringList passedOver;
    for (const MoveSheet::Row& row : sheet.rows) {
        // Merged cells give a boss's name only in its first row.
        if (bosses && !isEmptyCell(row.cells[qsizetype(*bosses)]))
            boss = row.cells[qsizetype(*bosses)].simplified();
        if (!options.boss.isEmpty() && boss.compare(options.boss.simplified(), Qt::CaseInsensitive) != 0)
            continue;
        const QString name = withoutGuardingApostrophe(row.cells[qsizetype(moves)]);
        // A row of zeros, as for standing or walking, is no new attack.
        const bool known = !attackNamed(name, preset).empty();
        bool holdsData = false;
        for (std::size_t column = 0; column < sheet.columns.size(); ++column)
            if (const QString& cell = row.cells[qsizetype(column)]; isData(sheet.columns[column]))
                holdsData = holdsData || (!isEmptyCell(cell) && (known || !isZeroCell(cell)));
        const std::string number = "row " + std::to_string(row.number);
        if (!holdsData) {
            if (!isEmptyCell(name))
                passedOver << name.simplified();
            continue;
        }
        blaming(number + ", " + sheet.nameOf(moves), [&] {
            NamedRow next{&row, attackNamed(name, named)};
            if (name.trimmed().isEmpty() && next.attack.empty())
                throw BadInput("the move has no name");
            if (const auto earlier = std::ranges::find(rows, next.attack, &NamedRow::attack);
                earlier != rows.end())
                throw BadInput(inQuotes(next.attack) + " is in row " + std::to_string(earlier->row->number) +
                               " as well; keep one");
            if (next.attack.empty()) {
                next = {&row, name.simplified().toStdString(), true};
                if (const Objection objection = objectionToName(named, "attacks", next.attack))
                    throw BadInput(*objection);
                if (named.count("attacks") == duel::maxAttacks)
                    throw BadInput("is past the limit of " + std::to_string(duel::maxAttacks) +
                                   " attacks in a preset");
                named.addEntry("attacks", next.attack);
            }
            rows.push_back(next);
        });
    }
    if (rows.empty())
        throw BadInput("has no moves under its header");
    if (!passedOver.isEmpty())
        notes.push_back("these rows have no numbers, and are passed over: " + someOf(passedOver));
    return rows;
}

} // namespace golem::sheet
