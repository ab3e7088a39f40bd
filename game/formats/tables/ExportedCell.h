#pragma once

#include <QString>

#include <optional>
#include <string>

namespace golem {

/// The `exported` cell of a table: its row's numbers as they were exported, in words that no spreadsheet
/// alters. It tells which of the other cells was edited.
struct ExportedCell {
    struct Frames {
        double count = 0;
        double rate = 0; ///< Frames a second.
    };

    double value = 0;
    std::optional<Frames> frames; ///< Of a time.

    /// "was 100", or "was 0.55 s = 33 f at 60 fps".
    std::string text() const;
    /// None for any other text, which may be someone's own column of that name.
    static std::optional<ExportedCell> read(const QString& text);

    /// The text of the `value` cell. It never has three decimals, since a spreadsheet in a language with a
    /// decimal comma reads "2.125" as 2125.
    std::string valueCell() const;
    /// Whether such a spreadsheet has made `cell` of the value all the same.
    bool lostItsPoint(const QString& cell) const;
};

} // namespace golem
