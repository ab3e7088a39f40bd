#include "game/duel/sheets/SheetHeader.h"

#include "game/duel/sheets/MoveSheet.h"
#include "game/preset/BadInput.h"

#include <algorithm>
#include <set>

namespace golem::sheet {
namespace {

constexpr std::size_t lowestHeader = 50; // Rows.
constexpr qsizetype widestSheet = 1024;  // Columns.

/// How well a row serves as the header. The members are compared in order.
struct HeaderFit {
    std::size_t meanings = 0;
    int units = 0;
    int words = 0; ///< Cells that begin with one.

    auto operator<=>(const HeaderFit&) const = default;
};

bool beginsWithWord(const QString& cell) {
    const auto first = std::ranges::find_if(cell, [](QChar letter) { return letter.isLetterOrNumber(); });
    return first != cell.end() && first->isLetter();
}

HeaderFit fitAsHeader(const QStringList& cells) {
    HeaderFit fit{.words = int(std::ranges::count_if(cells, beginsWithWord))};
    if (fit.words < 2)
        return {};
    std::set<std::string> meanings;
    for (const QString& cell : cells)
        if (const ColumnMeaning meaning = beginsWithWord(cell) ? meaningOfHeader(cell) : ColumnMeaning();
            meaning.field != ignoredColumn && meanings.insert(meaning.field).second)
            fit.units += meaning.unit.isEmpty() ? 0 : 1;
    fit.meanings = meanings.size();
    return fit;
}

/// "Startup" over "frames", "Range (m)" over "Min", or "Timing (ms)" over "Startup".
QString joinedHeader(const QString& top, const QString& bottom) {
    const ColumnMeaning own = meaningOfHeader(bottom);
    const QString unit = unitInHeader(top).unit;
    const bool isTime = unit == "frames" || unit == "s" || unit == "ms";
    if (own.field != ignoredColumn && own.field != moveColumn) {
        const bool suits = unitOfMeaning(own.field) == (isTime ? Unit::Seconds : Unit::Distance);
        return suits && own.unit.isEmpty() && !unit.isEmpty() ? bottom + " (" + unit + ')' : bottom;
    }
    const QStringList readings{top + ' ' + bottom, bottom + ' ' + top, top, bottom};
    const auto known = std::ranges::find_if(
        readings, [](const QString& reading) { return meaningOfHeader(reading).field != ignoredColumn; });
    return known == readings.end() ? readings.front() : *known;
}

/// A merged cell in the top line stands over each column up to the next.
QStringList joinedLines(const QStringList& top, const QStringList& bottom) {
    QStringList headers;
    QString group;
    for (qsizetype column = 0; column < std::max(top.size(), bottom.size()); ++column) {
        const QString over = top.value(column).simplified();
        const QString under = bottom.value(column).simplified();
        group = over.isEmpty() ? group : over;
        headers << (isEmptyCell(under) ? over : joinedHeader(group, under).simplified());
    }
    return headers;
}

bool couldBeSecondLine(const QStringList& cells) {
    return std::ranges::all_of(
        cells, [](const QString& cell) { return isEmptyCell(cell) || beginsWithWord(cell) || cell == "%"; });
}

} // namespace

FoundHeader findHeader(const QString& text) {
    FoundHeader found;
    HeaderFit best;
    std::string fault =
        "no row is a header: a table has the columns path and value, and a move sheet a move and its times";
    for (const QChar separator : csvSeparators) {
        if (!text.contains(separator))
            continue;
        const CsvRows csv = readSpreadsheet(text, separator);
        const auto consider = [&](const QStringList& headers, std::size_t firstRow, bool mustKnowMore) {
            const HeaderFit fit = fitAsHeader(headers);
            if (mustKnowMore ? std::pair(fit.meanings, fit.units) > std::pair(best.meanings, best.units)
                             : fit > best) {
                best = fit;
                found = {csv, separator, headers, firstRow};
            }
        };
        for (std::size_t row = 0; row < std::min(csv.rows.size(), lowestHeader); ++row) {
            if (csv.rows[row].size() > widestSheet) {
                fault = "is wider than the limit of " + std::to_string(widestSheet) + " columns";
                break;
            }
            consider(csv.rows[row], row + 1, false);
            if (row > 0 && couldBeSecondLine(csv.rows[row]) && fitAsHeader(csv.rows[row - 1]).meanings > 0)
                consider(joinedLines(csv.rows[row - 1], csv.rows[row]), row + 1, true);
        }
        if (!csv.fault.empty())
            fault = csv.fault;
    }
    if (found.headers.isEmpty() || !found.csv.fault.empty())
        throw BadInput(found.headers.isEmpty() ? fault : found.csv.fault);
    for (std::size_t row = 0; row + 1 < found.firstRow && found.frameRate == 0; ++row)
        found.frameRate = frameRateIn(found.csv.rows[row].join(' '));
    return found;
}

} // namespace golem::sheet
