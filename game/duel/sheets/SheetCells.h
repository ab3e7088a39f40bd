#pragma once

#include "game/duel/sheets/MoveSheet.h"
#include "game/preset/BadInput.h"
#include "game/preset/Preset.h"

#include <functional>

namespace golem::sheet {

/// What a sheet's headers leave open.
struct SheetOptions {
    QString timeUnit; ///< "s", "ms" or "frames", for times that have none. Empty: they are refused.
    double scale = 0; ///< The sheet's lengths to one unit, where they are not metric. 0 if it is not given.
    QString boss;
    int stage = 0; ///< Whose choices the sheet gives.
};

/// As a person types it. Throws BadInput.
double scaleIn(const QString& text);

/// A refusal that the user can settle without changing the sheet.
struct Unsettled : BadInput {
    enum class Topic : std::uint8_t { Columns, Boss, TimeUnit, Scale };

    Unsettled(Topic about, const std::string& cause) : BadInput(cause), topic(about) {}

    Topic topic;
};

/// To six decimals, so that 4 frames are 0.066667 s in a file.
double tidied(double number);

/// Whether the column holds a time whose unit neither it, its header nor the options give.
bool lacksTimeUnit(const MoveSheet& sheet, std::size_t column, const SheetOptions& options);

/// A cell as the value of `slot`, within its range. Throws BadInput.
Value cellValue(const MoveSheet& sheet, std::size_t column, const QString& cell, const SheetOptions& options,
                const Preset& preset, const Slot& slot);

/// The attack that a cell names: exactly, or else whatever its case and spacing. Empty if there is none.
std::string attackNamed(const QString& name, const Preset& preset);

struct ChainLink {
    std::string attack;
    std::optional<double> chance;
};

/// The attack that a name or an id in a chain stands for. Empty if there is none.
using AttackFinder = std::function<std::string(const QString&)>;
/// "Backhand", "A 50%, B" or "none". `known` are offered for a misspelt one. Throws BadInput.
std::vector<ChainLink> chainInCell(const QString& cell, const AttackFinder& attackFor, const Names& known);

} // namespace golem::sheet
