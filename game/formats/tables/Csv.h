#pragma once

#include <QStringList>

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

CsvRows readCsv(const QString& text, QChar separator);

} // namespace golem
