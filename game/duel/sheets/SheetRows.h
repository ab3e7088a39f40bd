#pragma once

#include "game/duel/sheets/SheetCells.h"

namespace golem::sheet {

struct NamedRow {
    const MoveSheet::Row* row = nullptr;
    std::string attack;
    bool isNew = false;
};

/// The chosen boss's rows, and the attack that each is for. Headings are passed over, and `notes` says so.
/// Throws BadInput if the sheet and the options leave anything open, or a name is missing or comes twice.
std::vector<NamedRow> rowsToImport(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options,
                                   Names& notes);

} // namespace golem::sheet
