#include "game/duel/sheets/MoveSheet.h"

#include "game/duel/sheets/SheetHeader.h"
#include "game/preset/BadInput.h"
#include "game/preset/Spelling.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <set>

namespace golem::sheet {
namespace {

/// Some tables give each column's type or unit in a row under the header.
bool namesTypesOrUnits(const QStringList& cells) {
    static const QStringList types{"int",    "float", "string", "str", "bool",
                                   "double", "int32", "number", "text"};
    return std::ranges::all_of(cells, [](const QString& cell) {
        return isEmptyCell(cell) || types.contains(cell.trimmed(), Qt::CaseInsensitive) || isUnitWord(cell);
    });
}

qsizetype numbersAmong(const QStringList& cells) {
    static const QRegularExpression number(R"(^\s*[-+]?[\d.,]+\s*$)");
    return cells.filter(number).size();
}

/// Whether most of what a column holds is among its field's choices.
bool holdsItsChoices(const MoveSheet& sheet, std::size_t column) {
    const Field* field = Target::of(sheet.columns[column].meaning.field).field;
    int lead = 0;
    for (const QString& cell : field && !field->choices.empty() ? sheet.cellsOf(column) : QStringList()) {
        const auto named = [&](const std::string& choice) {
            return squashed(choice.c_str()) == squashed(cell);
        };
        lead += std::ranges::any_of(field->choices, named) ? 1 : -1;
    }
    return lead > 0;
}

/// As a "weight" of light and heavy does.
bool holdsOnlyWords(const MoveSheet& sheet, std::size_t column) {
    static const QRegularExpression number(R"(\d|^(null|any|∞)$)", QRegularExpression::CaseInsensitiveOption);
    const QStringList cells = sheet.cellsOf(column);
    return cells.size() > 1 && cells.filter(number).isEmpty();
}

bool holdsOnlyNumbers(const MoveSheet& sheet, std::size_t column) {
    const QStringList cells = sheet.cellsOf(column);
    return numbersAmong(cells) == cells.size();
}

/// Ignores a column whose cells show that it does not mean what its header suggests.
void dropFalseMeanings(MoveSheet& sheet) {
    constexpr int rankOfNumbering = 1000;
    const std::optional<std::size_t> kind = sheet.columnFor("kind");
    const bool inOurWords = kind && holdsItsChoices(sheet, *kind);
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
        ColumnMeaning& meaning = sheet.columns[column].meaning;
        if ((meaning.vague && !inOurWords && meaning.unit.isEmpty() && !holdsItsChoices(sheet, column)) ||
            (takesNumbers(meaning.field) && holdsOnlyWords(sheet, column)))
            meaning = {};
        if (meaning.field == moveColumn && holdsOnlyNumbers(sheet, column))
            meaning.rank += rankOfNumbering;
    }
}

/// A chance beside a chain is the chain's, and a range beside a radius is how far off the move is chosen.
void readByNeighbours(MoveSheet& sheet) {
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
        auto& [header, meaning] = sheet.columns[column];
        if (column > 0 && sheet.columns[column - 1].meaning.field == followUpsColumn &&
            meaning.field == "weight" && !squashed(header).contains("weight"))
            meaning.field = "followUp1.chance";
        if (meaning.field == reachColumn && squashed(header).contains("range") && sheet.columnFor("radius") &&
            !sheet.columnFor("maxRange"))
            meaning.field = "maxRange";
    }
}

void keepOneColumnAMeaning(MoveSheet& sheet) {
    std::map<std::string, const ColumnMeaning*> surest;
    for (const auto& [header, meaning] : sheet.columns)
        if (!surest.contains(meaning.field) || meaning.rank < surest[meaning.field]->rank)
            surest[meaning.field] = &meaning;
    for (auto& [header, meaning] : sheet.columns)
        if (surest[meaning.field] != &meaning)
            meaning = {};
}

/// With no header for them, the names are in the first column of words, if its numbers are known.
void findNamesWithoutHeader(MoveSheet& sheet) {
    const auto known = std::ranges::count_if(
        sheet.columns, [](const MoveSheet::Column& column) { return takesNumbers(column.meaning.field); });
    for (std::size_t column = 0; column < sheet.columns.size() && known > 1 && !sheet.columnFor(moveColumn);
         ++column)
        if (sheet.columns[column].meaning.field == ignoredColumn && !holdsOnlyNumbers(sheet, column))
            sheet.columns[column].meaning = {moveColumn};
}

/// "A", and after "Z", "AA".
QString letterOf(std::size_t column) {
    constexpr std::size_t letters = 26;
    QString name;
    for (std::size_t left = column + 1; left > 0; left = (left - 1) / letters)
        name.prepend(QChar(char('A' + (left - 1) % letters)));
    return name;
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
    constexpr qsizetype mostCells = 2'000'000;
    const FoundHeader read = findHeader(QString::fromStdString(csv));
    const QStringList& headers = read.headers;
    if (std::ssize(read.csv.rows) * headers.size() > mostCells)
        throw BadInput("is larger than the limit of " + std::to_string(mostCells) + " cells");
    frameRate = read.frameRate;
    for (const QString& header : headers)
        columns.push_back({header.simplified(), meaningOfHeader(header.simplified())});

    QStringList everyCell;
    for (std::size_t index = read.firstRow; index < read.csv.rows.size(); ++index) {
        QStringList cells = read.csv.rows[index];
        const QString first = cells.front().trimmed();
        const bool isComment = first.startsWith("//") || first.startsWith("# ") || first.startsWith("##");
        if (isComment && numbersAmong(cells) > 0)
            struckOut << first;
        if (isComment || cells == read.csv.rows[read.firstRow - 1] || namesTypesOrUnits(cells))
            continue;
        const bool overlong = !std::ranges::all_of(cells.mid(headers.size()), isEmptyCell);
        everyCell << cells;
        cells.resize(headers.size());
        rows.push_back({int(index) + 1, cells, overlong});
    }
    decimalMark = decimalMarkIn(everyCell, read.separator);
    dropFalseMeanings(*this);
    readByNeighbours(*this);
    keepOneColumnAMeaning(*this);
    findNamesWithoutHeader(*this);
}

std::string MoveSheet::nameOf(std::size_t column) const {
    const QString& header = columns[column].header;
    return "column " + (header.isEmpty() ? letterOf(column).toStdString() : inQuotes(header.toStdString()));
}

QStringList MoveSheet::cellsOf(std::size_t column) const {
    QStringList cells;
    for (const Row& row : rows)
        if (!isEmptyCell(row.cells[qsizetype(column)]))
            cells << row.cells[qsizetype(column)].simplified();
    return cells;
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
                      : letterOf(column) == header ||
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
        if (columns[column].meaning.field == ignoredColumn && !cellsOf(column).isEmpty())
            headers << (columns[column].header.isEmpty() ? QString::fromStdString(nameOf(column))
                                                         : columns[column].header);
    return headers;
}

} // namespace golem::sheet
