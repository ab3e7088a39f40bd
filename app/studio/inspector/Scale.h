#pragma once

#include "game/preset/Field.h"

#include <QString>

namespace golem {

class Document;

/// A number field as the user sees it: seconds perhaps as frames, and shares as percentages.
class Scale {
public:
    Scale(const Field& field, const Document& document);

    const QString& unit() const { return m_unit; }
    /// Without the unit. Null reads as what it means.
    QString text(const Value& value) const;
    /// "0 to 60 s"
    QString rangeText() const;

    /// A point or a comma marks decimals, and a time may end in "s", "ms" or "f".
    /// Throws BadInput if the text is no number, could be two, or is out of range.
    Value read(const QString& typed) const;

    /// The nearest round number within range, `steps` of the slider's or an arrow key's steps away.
    double stepped(double value, int steps = 0) const;

private:
    double factorFor(const QString& typedUnit) const;
    bool inRange(double value) const { return m_field.minimum <= value && value <= m_field.maximum; }

    const Field& m_field;
    double m_frameRate;
    double m_factor = 1; ///< Shown units in one of the preset's.
    double m_stepsPerUnit = 1;
    QString m_unit;
};

} // namespace golem
