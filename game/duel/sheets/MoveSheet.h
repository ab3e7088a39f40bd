#pragma once

#include "game/duel/sheets/ColumnMeaning.h"

#include <vector>

namespace golem::sheet {

/// The columns and rows of a move sheet, wherever its header is and whatever separates its cells.
struct MoveSheet {
    struct Column {
        QString header;
        ColumnMeaning meaning;
    };

    struct Row {
        int number = 0;    ///< From 1, as a spreadsheet shows it.
        QStringList cells; ///< One for each column, untrimmed.
        bool overlong = false;
    };

    /// Each column gets the meaning that its header suggests. Throws BadInput if there are no two columns.
    explicit MoveSheet(const std::string& csv);

    /// `column` "Dmg", or by its letter if it has no header.
    std::string nameOf(std::size_t column) const;
    std::optional<std::size_t> columnFor(const std::string& meaning) const;
    /// Any other column that had this meaning is then ignored.
    void setMeaning(std::size_t column, const ColumnMeaning& meaning);
    /// The same from "COLUMN=FIELD", where FIELD may carry a unit as a header does. Throws BadInput.
    void map(const std::string& mapping);

    /// What a column holds, without the empty cells.
    QStringList cellsOf(std::size_t column) const;
    /// In the order in which they first come.
    QStringList bosses() const;
    /// Those that hold anything.
    QStringList ignoredHeaders() const;

    std::vector<Column> columns;
    std::vector<Row> rows; ///< Without empty ones, comments and repeats of the header.
    QStringList struckOut; ///< The first cells of rows that hold numbers, but begin as a comment does.
    double frameRate = 0;  ///< If a title names one.
    QChar decimalMark;
};

/// Blank, or a dash or the like that stands for nothing.
bool isEmptyCell(const QString& cell);
/// In any unit.
bool isZeroCell(const QString& cell);

} // namespace golem::sheet
