#pragma once

#include "game/formats/tables/ExportedCell.h"

#include <QString>

#include <string>
#include <vector>

namespace golem {

/// The rows under a timing table's header, wherever that is and whatever separates its cells.
struct Table {
    struct Row {
        int number = 0; ///< From 1, as a spreadsheet shows it.
        QString path;
        QString value; ///< The one cell that is not trimmed, since a name may end in a space.
        QString unit;
        QString frames;
        std::optional<ExportedCell> exported;
        bool overlong = false; ///< It has cells beyond the header's.
    };

    /// Whether any row is such a header.
    static bool isOne(const std::string& csv);
    /// Throws BadInput.
    explicit Table(const std::string& csv);

    std::vector<Row> rows; ///< Without the empty ones.
    QChar decimalMark;     ///< Null if the table does not show which it uses.
};

} // namespace golem
