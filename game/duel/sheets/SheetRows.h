#pragma once

#include "game/duel/sheets/SheetCells.h"

namespace golem::sheet {

/// How many a message lists.
constexpr qsizetype mostSheetFaults = 10;

struct NamedRow {
    const MoveSheet::Row* row = nullptr;
    std::string attack;
    bool isNew = false;
    bool inStage = true; ///< False if a phase column gives it only to other health phases.

    const QString& cell(std::size_t column) const { return row->cells[qsizetype(column)]; }
    std::string number() const { return "row " + std::to_string(row->number); }
    /// Of its attack's fields.
    std::string prefix() const { return "attacks." + attack + '.'; }
};

struct SheetRows {
    std::vector<NamedRow> named; ///< One for each attack.
    QStringList passedOver;      ///< The names of headings, totals and rows with no numbers.
    QStringList faults;          ///< Names that are missing, or come twice.
};

/// The chosen boss's rows. Throws Unsettled if the sheet and the options leave anything open.
SheetRows rowsToImport(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options);

/// The first few, in quotes, for a message.
std::string someOf(const QStringList& names);

} // namespace golem::sheet
