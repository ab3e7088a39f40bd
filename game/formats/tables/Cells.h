#pragma once

#include "game/preset/Preset.h"

#include <QString>

/// A field's value in a spreadsheet's cell, there and back.
namespace golem {

/// Text that a spreadsheet would run as a formula, or that would read back as null, gets an apostrophe first.
std::string cellText(const Value& value);

/// A number with either decimal mark, and perhaps grouped digits. "1,250" could be either: it is refused if
/// 1250 is within `maximum`, unless its mark is known to be the table's `decimalMark`. Throws BadInput.
double numberInCell(const QString& cell, double maximum, QChar decimalMark);

/// It may still be out of the field's range. Throws BadInput.
Value valueInCell(const QString& cell, const Preset& preset, const Slot& slot, QChar decimalMark);

} // namespace golem
