#pragma once

#include "game/duel/sheets/SheetCells.h"

/// What was chosen for a sheet is kept for the next one with the same headers. Another sheet's "Startup" may
/// be in another unit, so it gets nothing from it.
namespace golem {

void recallColumns(sheet::MoveSheet& sheet, sheet::SheetOptions& options);
/// Only where the user chose otherwise than `guessed`: a guess may change with the cells.
void rememberColumns(const sheet::MoveSheet& sheet, const std::vector<sheet::MoveSheet::Column>& guessed,
                     const sheet::SheetOptions& options);

} // namespace golem
