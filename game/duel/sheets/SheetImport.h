#pragma once

#include "game/duel/sheets/SheetCells.h"

namespace golem::sheet {

struct SheetImport {
    struct Change {
        std::string path;
        std::optional<Value> before; ///< None in an entry that is new.
        Value after;
    };

    struct Move {
        int row = 0;
        std::string attack;
        bool added = false;
        std::vector<Change> changes;
    };

    Preset preset; ///< With the changes made. It compiles.
    std::vector<Move> moves;
    Names displaced; ///< Attacks that the boss used before, and now does not. The sheet does not name them.
    Names notes;     ///< On what will not do what its author may expect.
};

/// Adds and updates attacks, follow-ups and one stage's choices. `preset` must be a duel that compiles.
/// Throws BadInput with a line for each of the first faults.
SheetImport importSheet(const Preset& preset, const MoveSheet& sheet, const SheetOptions& options);

} // namespace golem::sheet
