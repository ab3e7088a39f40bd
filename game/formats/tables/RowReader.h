#pragma once

#include "game/formats/tables/Table.h"
#include "game/preset/Preset.h"

namespace golem {

/// What one row of a table asks for.
struct RowValue {
    Value value;
    std::optional<double> frames; ///< Set if the frames cell gave it.
    bool pointRestored = false;   ///< A spreadsheet had dropped its decimal point.
};

/// Settles between a row's value and frames by the table alone, so that the row means the same to any preset.
struct RowReader {
    const Preset& preset;
    QChar decimalMark;
    std::optional<double> tableFrameRate; ///< From its frameRate row, if it has one.

    /// None if both cells are empty. The value may be out of the field's range. Throws BadInput.
    std::optional<RowValue> read(const Table::Row& row, const Slot& slot) const;
    /// Whether a derived row is anything but what an export wrote.
    bool derivedRowWasEdited(const Table::Row& row) const;
};

/// Equal, but for the last digits of a number, which spreadsheets do not keep.
bool alike(const Value& one, const Value& other);

} // namespace golem
