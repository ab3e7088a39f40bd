#pragma once

#include <QStringList>

#include <array>
#include <string>
#include <vector>

namespace golem {

/// It begins a table, or Excel garbles every accent.
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// In quotes if a spreadsheet of any locale could split or trim it.
std::string csvCell(const std::string& text);

struct CsvRows {
    /// Empty ones too, so that a row's number is the one that a spreadsheet shows.
    std::vector<QStringList> rows;
    std::string fault; ///< Why reading stopped early, if it did.
};

inline constexpr std::array<QChar, 4> csvSeparators{u',', u';', u'\t', u'|'};
/// Of a table or a move sheet.
constexpr int spreadsheetLimitMiB = 8;

CsvRows readCsv(const QString& text, QChar separator);
/// The same for a file that a spreadsheet may have saved with a whole line in each cell.
CsvRows readSpreadsheet(const QString& text, QChar separator);

/// The one that these cells' numbers show. Null if they do not, and the separator does not either.
QChar decimalMarkIn(const QStringList& cells, QChar separator);

} // namespace golem
