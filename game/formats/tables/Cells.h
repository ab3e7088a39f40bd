#pragma once

#include "game/preset/Preset.h"

#include <QString>

/// A field's value in a spreadsheet's cell, there and back.
namespace golem {

/// Text gets an apostrophe first if a spreadsheet would take it for a formula, a number, a date or a truth
/// value, or if it would read back as null.
std::string cellText(const Value& value);

/// Undoes that.
QString withoutGuardingApostrophe(const QString& cell);

/// A number with either decimal mark, and perhaps grouped digits. "1,250" could be either: it is refused if
/// 1250 is within `maximum`, unless its mark is known to be the table's `decimalMark`. Throws BadInput.
double numberInCell(const QString& cell, double maximum, QChar decimalMark);

/// A number is converted from the unit written after it, or else from `unit`. It may still be out of the
/// field's range. Throws BadInput.
Value valueInCell(const QString& cell, const QString& unit, const Preset& preset, const Slot& slot,
                  QChar decimalMark);

} // namespace golem
