#include "app/cli/Output.h"
#include "app/cli/PresetOptions.h"
#include "game/formats/LinkedFiles.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/formats/exports/Export.h"
#include "game/preset/BadInput.h"

#include <iostream>

namespace golem::cli {
namespace {

std::string formatNames() {
    Names names;
    std::ranges::transform(exportFormats(), std::back_inserter(names), &ExportFormat::name);
    return listOfAlternatives(names);
}

const Option formatOption{"--format", "FORMAT", formatNames(), Option::Occurs::Once};
const Option exportOutput{"-o,--output", "FILE", "Write here, in place of standard output"};

Exit runExport(const Arguments& arguments) {
    const auto write =
        blaming(formatOption.name, [&] { return exportFormatNamed(arguments.required(formatOption)).write; });
    const ChosenPreset chosen = chosenPreset(arguments);
    if (const auto path = outputFile(arguments, exportOutput, FileKind::Other, filesAmong({chosen.source})))
        writeTextFile(*path, write(relinkedFor(chosen.preset, *path)));
    else
        std::cout << write(chosen.preset);
    return Exit::Success;
}

} // namespace

Command exportCommand() {
    return {"export", "Write a preset's timings for an engine, a spreadsheet or a document",
            presetOptionsAnd({formatOption, exportOutput, forceOption}), runExport};
}

Command schemaCommand() {
    return {"schema", "Print the JSON Schema of presets and of the JSON export", {}, [](const Arguments&) {
                std::cout << presetSchema();
                return Exit::Success;
            }};
}

} // namespace golem::cli
