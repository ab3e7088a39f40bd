#include "game/duel/sheets/MoveSheet.h"

#include "game/formats/tables/Csv.h"
#include "game/preset/BadInput.h"
#include "game/preset/Spelling.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace golem::sheet {
namespace {

constexpr std::size_t lowestHeader = 50; // Rows.
constexpr qsizetype widestSheet = 1024;  // Columns.

struct Candidate {
    CsvRows csv;
    QChar separator;
    std::size_t header = 0;
    /// How many meanings its header has, and then how many cells that begin with a word.
    std::pair<std::size_t, qsizetype> fit;
};

std::pair<std::size_t, qsizetype> fitAsHeader(const QStringList& cells) {
    static const QRegularExpression word(R"(^[^\d\p{L}]*\p{L})");
    std::set<std::string> meanings{ignoredColumn};
    qsizetype filled = 0;
    for (const QString& cell : cells.mid(0, widestSheet)) {
        meanings.insert(meaningOfHeader(cell).field);
        filled += cell.contains(word) ? 1 : 0;
    }
    return {filled > 1 ? meanings.size() - 1 : 0, filled};
}

Candidate likeliestReading(const QString& text) {
    Candidate best;
    for (const QChar separator : csvSeparators) {
        const CsvRows csv = readSpreadsheet(text, separator);
        for (std::size_t row = 0; row < std::min(csv.rows.size(), lowestHeader); ++row)
            if (const auto fit = fitAsHeader(csv.rows[row]); fit > best.fit)
                best = {csv, separator, row, fit};
        if (best.fit.second < 2 && best.csv.fault.empty())
            best.csv.fault = csv.fault;
    }
    return best;
}

/// Some engines' tables give each column's type in a row under the header.
bool namesTypes(const QStringList& cells) {
    static const QStringList types{"int",    "float", "string", "str", "bool",
                                   "double", "int32", "number", "text"};
    return 2 * std::ranges::count_if(
                   cells,
                   [](const QString& cell) { return types.contains(cell.trimmed(), Qt::CaseInsensitive); }) >
           cells.size();
}

/// What a column holds, without the empty cells.
QStringList cellsOf(const MoveSheet& sheet, std::size_t column) {
    QStringList cells;
    for (const MoveSheet::Row& row : sheet.rows)
        if (!isEmptyCell(row.cells[qsizetype(column)]))
            cells << row.cells[qsizetype(column)].simplified();
    return cells;
}

/// Whether most of what a column holds is among its field's choices.
bool holdsItsChoices(const MoveSheet& sheet, std::size_t column) {
    const Field* field = Target::of(sheet.columns[column].meaning.field).field;
    int lead = 0;
    for (const QString& cell : field ? cellsOf(sheet, column) : QStringList()) {
        const auto named = [&](const std::string& choice) {
            return squashed(choice.c_str()) == squashed(cell);
        };
        lead += std::ranges::any_of(field->choices, named) ? 1 : -1;
    }
    return lead > 0;
}

/// As a "weight" of light and heavy does.
bool holdsOnlyWords(const MoveSheet& sheet, std::size_t column) {
    static const QRegularExpression number(R"(\d|^null$)", QRegularExpression::CaseInsensitiveOption);
    const QStringList cells = cellsOf(sheet, column);
    return cells.size() > 1 && cells.filter(number).isEmpty();
}

/// Of a name and an id, the moves are known by the one that the chains use.
void favourWhatChainsName(MoveSheet& sheet) {
    const std::optional<std::size_t> chains = sheet.columnFor(followUpsColumn);
    const QStringList links = chains ? cellsOf(sheet, *chains) : QStringList();
    const std::set<QString> linked(links.begin(), links.end());
    for (std::size_t column = 0; column < sheet.columns.size(); ++column)
        if (ColumnMeaning& meaning = sheet.columns[column].meaning;
            meaning.field == moveColumn &&
            std::ranges::any_of(cellsOf(sheet, column),
                                [&](const QString& name) { return linked.contains(name); }))
            meaning.doubt -= vagueHeader;
}

void settleDoubts(MoveSheet& sheet) {
    favourWhatChainsName(sheet);
    const std::optional<std::size_t> kind = sheet.columnFor("kind");
    const bool inOurWords = kind && holdsItsChoices(sheet, *kind);
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
        ColumnMeaning& meaning = sheet.columns[column].meaning;
        const bool vague = meaning.doubt == vagueHeader && !inOurWords && meaning.unit.isEmpty();
        if ((vague && !holdsItsChoices(sheet, column)) ||
            (takesNumbers(meaning.field) && holdsOnlyWords(sheet, column)))
            meaning = {};
    }
    std::map<std::string, ColumnMeaning*> surest;
    for (auto& [header, meaning] : sheet.columns) {
        ColumnMeaning*& rival = surest.try_emplace(meaning.field, &meaning).first->second;
        if (rival != &meaning)
            *(meaning.doubt < rival->doubt ? std::exchange(rival, &meaning) : &meaning) = {};
    }
    if (!sheet.columnFor(moveColumn) && surest.size() > 2 &&
        sheet.columns.front().meaning.field == ignoredColumn)
        sheet.columns.front().meaning = {moveColumn};
}

} // namespace

bool isEmptyCell(const QString& cell) {
    static const QStringList nothings{"", "-", "--", "–", "—", "n/a"};
    return nothings.contains(cell.trimmed(), Qt::CaseInsensitive);
}

bool isZeroCell(const QString& cell) {
    static const QRegularExpression zero(R"(^\s*0*[.,]?0+\s*[\p{L}%]*\s*$)");
    return cell.contains(zero);
}

MoveSheet::MoveSheet(const std::string& csv) {
    const Candidate read = likeliestReading(QString::fromStdString(csv));
    if (!read.csv.fault.empty())
        throw BadInput(read.csv.fault);
    if (read.fit.second < 2)
        throw BadInput("no row is a header: a table has the columns path and value, and a move sheet a move "
                       "and its times");
    const QStringList& headers = read.csv.rows[read.header];
    if (headers.size() > widestSheet)
        throw BadInput("is wider than the limit of " + std::to_string(widestSheet) + " columns");
    for (const QString& header : headers)
        columns.push_back({header.simplified(), meaningOfHeader(header.simplified())});

    QStringList everyCell;
    for (std::size_t index = read.header + 1; index < read.csv.rows.size(); ++index) {
        QStringList cells = read.csv.rows[index];
        const QString first = cells.front().trimmed();
        if (std::ranges::all_of(cells, isEmptyCell) || cells == headers || first.startsWith("//") ||
            first.startsWith("# ") || first.startsWith("##") || namesTypes(cells))
            continue;
        const bool overlong = !std::ranges::all_of(cells.mid(headers.size()), isEmptyCell);
        everyCell << cells;
        cells.resize(headers.size());
        rows.push_back({int(index) + 1, cells, overlong});
        if (constexpr qsizetype mostCells = 2'000'000; std::ssize(rows) * headers.size() > mostCells)
            throw BadInput("is larger than the limit of " + std::to_string(mostCells) + " cells");
    }
    decimalMark = decimalMarkIn(everyCell, read.separator);
    settleDoubts(*this);
}

std::string MoveSheet::nameOf(std::size_t column) const {
    constexpr std::size_t letters = 26;
    if (!columns[column].header.isEmpty())
        return "column " + inQuotes(columns[column].header.toStdString());
    std::string name;
    for (std::size_t left = column + 1; left > 0; left = (left - 1) / letters)
        name.insert(0, 1, char('A' + (left - 1) % letters));
    return "column " + name;
}

std::optional<std::size_t> MoveSheet::columnFor(const std::string& meaning) const {
    const auto found =
        std::ranges::find(columns, meaning, [](const Column& column) { return column.meaning.field; });
    return found == columns.end() ? std::nullopt : std::optional(std::size_t(found - columns.begin()));
}

void MoveSheet::setMeaning(std::size_t column, const ColumnMeaning& meaning) {
    if (const std::optional<std::size_t> rival = columnFor(meaning.field))
        columns[*rival].meaning = {};
    columns[column].meaning = meaning;
}

void MoveSheet::map(const std::string& mapping) {
    const std::size_t equals = mapping.rfind('=');
    if (equals == std::string::npos)
        throw BadInput(inQuotes(mapping) + " must have the form COLUMN=FIELD");
    const QString header = QString::fromStdString(mapping.substr(0, equals)).simplified();
    const QString field = QString::fromStdString(mapping.substr(equals + 1)).simplified();
    ColumnMeaning meaning = meaningOfHeader(field);
    if (meaning.field == ignoredColumn && squashed(field) != ignoredColumn && !field.isEmpty())
        throw BadInput(inQuotes(field.toStdString()) + " is no field of a move" +
                       didYouMean(field.left(longestName).toStdString(), meaningsOnOffer()));

    // By its whole header, or else by its letter or by the words before its unit.
    Names headers;
    for (const bool whole : {true, false})
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const QString own = columns[column].header;
            const bool named =
                whole ? own.compare(header, Qt::CaseInsensitive) == 0
                      : nameOf(column) == "column " + header.toStdString() ||
                            (!own.isEmpty() && squashed(own.section('(', 0, 0)) == squashed(header));
            if (!named) {
                headers.push_back(own.left(longestName).toStdString());
                continue;
            }
            if (meaning.unit.isEmpty()) {
                const ColumnMeaning written = unitInHeader(own);
                meaning.unit = written.unit;
                meaning.frameRate = written.frameRate;
            }
            return setMeaning(column, meaning);
        }
    throw BadInput("the sheet has no column " + inQuotes(header.toStdString()) +
                   didYouMean(header.left(longestName).toStdString(), headers));
}

QStringList MoveSheet::bosses() const {
    QStringList names;
    if (const std::optional<std::size_t> column = columnFor(bossColumn))
        for (std::set<QString> seen; const Row& row : rows)
            if (const QString name = row.cells[qsizetype(*column)].simplified();
                !isEmptyCell(name) && seen.insert(name.toCaseFolded()).second)
                names << name;
    return names;
}

QStringList MoveSheet::ignoredHeaders() const {
    QStringList headers;
    for (std::size_t column = 0; column < columns.size(); ++column)
        if (columns[column].meaning.field == ignoredColumn && !cellsOf(*this, column).isEmpty())
            headers << (columns[column].header.isEmpty() ? QString::fromStdString(nameOf(column))
                                                         : columns[column].header);
    return headers;
}

} // namespace golem::sheet
