#include "game/formats/tables/Csv.h"

#include <QRegularExpression>

#include <utility>

namespace golem {
namespace {

constexpr std::size_t mostRows = 100'000;
constexpr qsizetype mostColumns = 16'384;

/// Moves `at` from an opening quote to its closing one. False if there is none.
bool readQuoted(const QString& text, qsizetype& at, QString& cell) {
    while (++at < text.size()) {
        if (text[at] == '"') {
            if (at + 1 == text.size() || text[at + 1] != '"')
                return true;
            ++at;
        }
        cell += text[at];
    }
    return false;
}

/// A spreadsheet that expects semicolons takes a whole line for one cell, and may save that in quotes.
void splitWholeLines(std::vector<QStringList>& rows) {
    for (QStringList& cells : rows)
        if (cells.size() == 1)
            if (const CsvRows line = readCsv(cells.front(), ','); line.rows.size() == 1)
                cells = line.rows.front();
}

} // namespace

std::string csvCell(const std::string& text) {
    QString cell = QString::fromStdString(text);
    if (cell == cell.trimmed() && text.find_first_of(",;\t\"\r\n") == text.npos)
        return text;
    return '"' + cell.replace('"', QStringLiteral("\"\"")).toStdString() + '"';
}

CsvRows readCsv(const QString& text, QChar separator) {
    CsvRows csv;
    QStringList row;
    QString cell;
    bool begun = false; // A quote counts only before anything else in its cell.
    const auto stop = [&](const std::string& cause) {
        csv.fault = "row " + std::to_string(csv.rows.size() + 1) + ": " + cause;
        return csv;
    };
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar letter = at < text.size() ? text[at] : QChar('\n');
        const bool endsRow = letter == '\n' || letter == '\r';
        if (letter == '"' && !begun) {
            cell.clear();
            begun = true;
            if (!readQuoted(text, at, cell))
                return stop("a quote opens here and is never closed");
        } else if (letter == separator || endsRow) {
            row.append(std::exchange(cell, {}));
            begun = false;
            if (row.size() > mostColumns)
                return stop("is wider than the limit of " + std::to_string(mostColumns) + " columns");
        } else {
            cell += letter;
            begun = begun || !letter.isSpace();
        }
        if (!endsRow)
            continue;
        if (csv.rows.size() > mostRows)
            return stop("the table is longer than the limit of " + std::to_string(mostRows) + " rows");
        csv.rows.push_back(std::exchange(row, {}));
        if (letter == '\r' && at + 1 < text.size() && text[at + 1] == '\n')
            ++at;
    }
    return csv;
}

CsvRows readSpreadsheet(const QString& text, QChar separator) {
    CsvRows read = readCsv(text, separator);
    if (separator == ',')
        splitWholeLines(read.rows);
    return read;
}

QChar decimalMarkIn(const QStringList& cells, QChar separator) {
    static const QRegularExpression plainDecimal(R"(^\s*(?|0([.,])\d+|\d+([.,])(?:\d{1,2}|\d{4,}))\s*$)");
    QString marks;
    for (const QString& cell : cells)
        marks += plainDecimal.match(cell).captured(1);
    if (!marks.isEmpty() && marks.count(marks.front()) == marks.size())
        return marks.front();
    return separator == ',' ? '.' : QChar();
}

} // namespace golem
