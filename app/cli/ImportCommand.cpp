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
const Option importOutput{"-o,--output", "FILE", "Where to save the changed preset", Option::Occurs::Once};

Exit runImport(const Arguments& arguments) {
    const std::string& table = arguments.required(tableOption);
    const QString output = outputFile(arguments, importOutput, FileKind::Preset, {table}).value();
    const ChosenPreset chosen = chosenPreset(arguments);
    const TableImport imported = importTableFile(chosen.preset, QString::fromStdString(table));
    chosen.writeChanged(output, imported.preset);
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
            presetOptionsAnd({tableOption, importOutput, forceOption}), runImport};
}

} // namespace golem::cli
