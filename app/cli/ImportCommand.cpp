#include "app/cli/Output.h"
#include "app/cli/PresetOptions.h"
#include "game/formats/PresetFile.h"
#include "game/formats/tables/Cells.h"
#include "game/formats/tables/TableImport.h"

#include <iostream>

namespace golem::cli {
namespace {

const Option tableOption{"TABLE", "", "A CSV file with the columns path, and value or frames",
                         Option::Occurs::Once};
const Option outputOption{"-o,--output", "FILE", "Where to save the changed preset", Option::Occurs::Once};

Exit run(const Arguments& arguments) {
    const std::string& table = arguments.required(tableOption);
    const QString output = outputFile(arguments, outputOption, FileKind::Preset, {table}).value();
    const TableImport imported =
        importTableFile(chosenPreset(arguments).preset, QString::fromStdString(table));
    writePresetFile(output, imported.preset);
    for (const TableImport::Change& change : imported.changes)
        std::cout << change.path << ": " << cellText(change.before) << " -> " << cellText(change.after)
                  << (change.frames ? " (" + numberText(*change.frames) + " frames)" : "") << '\n';
    for (const std::string& note : imported.notes)
        std::cerr << "golem-cli: note: " << note << '\n';
    if (imported.changes.empty())
        std::cerr << "golem-cli: the table changes nothing\n";
    return Exit::Success;
}

} // namespace

Command importCommand() {
    return {"import", "Apply a timing table to a preset, and print what changed",
            presetOptionsAnd({tableOption, outputOption, forceOption}), run};
}

} // namespace golem::cli
