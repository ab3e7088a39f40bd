#pragma once

#include "game/preset/BadInput.h"
#include "game/preset/Preset.h"

#include <QString>

namespace golem {

struct TableImport {
    struct Change {
        int row = 0;
        std::string path;
        Value before;
        Value after;
        std::optional<double> frames; ///< Set if the change was made in the frames column.
    };

    Preset preset; ///< With the changes made. It compiles.
    std::vector<Change> changes;
    Names notes; ///< On rows that will not do what their author may expect.
};

/// `preset` must compile. Throws BadInput with a line for each of the first faulty rows.
TableImport importTable(const Preset& preset, const std::string& csv);
/// Makes only the changes of `earlier`, to a preset that has moved on since. Throws as importTable() does.
TableImport importAgain(const Preset& preset, const TableImport& earlier);
/// Returns what `import` does. Each line of a BadInput from it that is about a row gets the file's name.
template <typename Import>
auto blamingRows(const QString& file, Import import) {
    try {
        return import();
    } catch (const BadInput& error) {
        throw BadInput(file.toStdString(),
                       QString(error.what()).replace("\nrow ", '\n' + file + ": row ").toStdString());
    }
}

} // namespace golem
