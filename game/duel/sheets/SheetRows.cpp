#include "game/duel/sheets/SheetRows.h"

#include "game/duel/rules/Tuning.h"
#include "game/formats/tables/Cells.h"
#include "game/preset/ListEdits.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace golem::sheet {
namespace {

using Topic = Unsettled::Topic;

bool isData(const MoveSheet::Column& column) {
    const std::string& field = column.meaning.field;
    return field != ignoredColumn && field != moveColumn && field != bossColumn && field != phaseColumn;
}

void requireSettled(const MoveSheet& sheet, const SheetOptions& options) {
    if (sheet.rows.empty())
        throw BadInput("has no moves under its header");
    if (!sheet.columnFor(moveColumn) || std::ranges::none_of(sheet.columns, isData)) {
        const QStringList unknown = sheet.ignoredHeaders();
        throw Unsettled(Topic::Columns,
                        "needs the columns path and value, or a move and one of its numbers" +
                            (unknown.isEmpty() ? "" : "; say what these columns mean: " + someOf(unknown)));
    }
    const QStringList bosses = sheet.bosses();
    if (options.boss.isEmpty() && bosses.size() > 1)
        throw Unsettled(Topic::Boss, "holds several bosses; choose one of " + someOf(bosses));
    if (!options.boss.isEmpty() && !bosses.contains(options.boss.simplified(), Qt::CaseInsensitive))
        throw BadInput(
            "has no boss " + inQuotes(options.boss.toStdString()) +
            (bosses.isEmpty() ? ", nor any column of bosses" : "; choose one of " + someOf(bosses)));
    const auto hasUnit = [&](const char* unit) {
        return std::ranges::any_of(sheet.columns, [&](const MoveSheet::Column& column) {
            return isData(column) && column.meaning.unit == unit;
        });
    };
    if (hasUnit("px") && hasUnit("tiles"))
        throw Unsettled(Topic::Columns,
                        "has lengths in both pixels and tiles, which one scale cannot serve; ignore either");
    for (std::size_t column = 0; column < sheet.columns.size(); ++column)
        if (lacksTimeUnit(sheet, column, options))
            throw Unsettled(Topic::TimeUnit,
                            sheet.nameOf(column) + ": does not say whether its times are in s, ms or frames");
}

/// Whether a row looks like a total, a heading, or all zeros as for standing
/// still.
bool isNoMove(const MoveSheet& sheet, const MoveSheet::Row& row, const QString& name) {
    static const QRegularExpression total(
        R"(^((grand|sub) ?)?(totals?|sum|summe|gesamt|average|avg|mean|median):?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression prose(R"(^\p{L}+ \S)");
    QStringList data;
    for (std::size_t column = 0; column < sheet.columns.size(); ++column)
        if (const QString& cell = row.cells[qsizetype(column)];
            isData(sheet.columns[column]) && !isEmptyCell(cell) && !isZeroCell(cell))
            data << (takesNumbers(sheet.columns[column].meaning.field) ? cell.trimmed() : QString());
    const bool isLastAndUnnamed =
        name.trimmed().isEmpty() && &row == &sheet.rows.back() && sheet.rows.size() > 2;
    return data.isEmpty() || (data.size() == 1 && data.front().contains(prose)) ||
           name.trimmed().contains(total) || isLastAndUnnamed;
}

/// "2", "1|3", "1-3" or "2+". A blank is for every phase. Throws BadInput.
bool listsPhase(const QString& cell, int phase) {
    static const QRegularExpression span(R"((\d{1,2})\s*(?:[-–]\s*(\d{1,2})|(\+))?)");
    if (isEmptyCell(cell) || QStringList{"all", "any", "both"}.contains(cell.trimmed(), Qt::CaseInsensitive))
        return true;
    QRegularExpressionMatchIterator each = span.globalMatch(cell);
    if (!each.hasNext() || cell.contains('%'))
        throw BadInput(inQuotes(cell.toStdString()) +
                       " is no list of phases, such as 2, 1-3 or 2+; number them, or ignore the column");
    bool listed = false;
    while (each.hasNext()) {
        const QRegularExpressionMatch found = each.next();
        const int last = found.hasCaptured(3) ? phase : found.captured(found.hasCaptured(2) ? 2 : 1).toInt();
        listed = listed || (found.captured(1).toInt() <= phase && phase <= last);
    }
    return listed;
}

/// Keeps one row for an attack: of two, that of the chosen phase. `named` gains the new attacks.
void addRow(SheetRows& rows, NamedRow next, const QString& name, Preset& named) {
    next.attack = attackNamed(name, named);
    if (isEmptyCell(name) && next.attack.empty())
        throw BadInput("the move has no name");
    if (const auto earlier = std::ranges::find(rows.named, next.attack, &NamedRow::attack);
        earlier != rows.named.end()) {
        if (earlier->inStage && next.inStage)
            throw BadInput(inQuotes(next.attack) + " is in " + earlier->number() + " as well; keep one");
        if (next.inStage)
            *earlier = {next.row, next.attack, earlier->isNew};
        return;
    }
    if (next.attack.empty()) {
        next.attack = name.simplified().toStdString();
        next.isNew = true;
        if (const Objection objection = objectionToName(named, "attacks", next.attack))
            throw BadInput(*objection);
        if (named.count("attacks") == duel::maxAttacks)
            throw BadInput("is past the limit of " + std::to_string(duel::maxAttacks) +
                           " attacks in a preset");
        named.addEntry("attacks", next.attack);
    }
    rows.named.push_back(next);
}

} // namespace

std::string someOf(const QStringList& names) {
    constexpr qsizetype mostNamed = 12;
    std::string text;
    for (const QString& name : names.mid(0, mostNamed))
        text += (text.empty() ? "" : ", ") + inQuotes(name.toStdString());
    return text +
           (names.size() > mostNamed ? " and " + std::to_string(names.size() - mostNamed) + " more" : "");
}

SheetRows rowsToImport(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options) {
    requireSettled(sheet, options);
    const std::size_t moves = sheet.columnFor(moveColumn).value();
    const std::optional<std::size_t> bosses = sheet.columnFor(bossColumn);
    const std::optional<std::size_t> phases = sheet.columnFor(phaseColumn);
    // A sheet counts its phases from 1, unless it has a phase 0.
    const int phase = options.stage + (phases && sheet.cellsOf(*phases).contains("0") ? 0 : 1);
    std::map<QString, int> rowsOfName;
    for (const QString& name : sheet.cellsOf(moves))
        ++rowsOfName[squashed(name)];
    Preset named = preset;
    SheetRows rows{.passedOver = sheet.struckOut};
    QString boss;
    for (const MoveSheet::Row& row : sheet.rows) {
        NamedRow next{&row};
        // Merged cells give a boss's name only in its first row.
        if (bosses && !isEmptyCell(next.cell(*bosses)))
            boss = next.cell(*bosses).simplified();
        const bool isOthers =
            !options.boss.isEmpty() && boss.compare(options.boss.simplified(), Qt::CaseInsensitive) != 0;
        if (isOthers && !boss.isEmpty())
            continue;
        const QString name = withoutGuardingApostrophe(next.cell(moves));
        // Zeros may update an attack, unless another row has its numbers.
        if (isOthers || (isNoMove(sheet, row, name) &&
                         (rowsOfName[squashed(name)] > 1 || attackNamed(name, preset).empty()))) {
            rows.passedOver << (isEmptyCell(name) ? QString::fromStdString(next.number())
                                                  : name.simplified());
            continue;
        }
        try {
            if (phases)
                next.inStage =
                    blaming(sheet.nameOf(*phases), [&] { return listsPhase(next.cell(*phases), phase); });
            blaming(sheet.nameOf(moves), [&] { addRow(rows, next, name, named); });
        } catch (const BadInput& error) {
            rows.faults << QString::fromStdString(next.number() + ", " + error.what());
            if (rows.faults.size() == mostSheetFaults || named.count("attacks") == duel::maxAttacks)
                break;
        }
    }
    if (rows.named.empty() && rows.faults.isEmpty())
        throw BadInput("has no moves under its header");
    return rows;
}

} // namespace golem::sheet
