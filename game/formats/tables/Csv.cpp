#include "game/formats/tables/Csv.h"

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

} // namespace golem
