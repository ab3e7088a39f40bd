#include "app/cli/PresetOptions.h"
#include "game/formats/JsonExport.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"

#include <iostream>

namespace golem::cli {
namespace {

const Option formatOption{"--format", "FORMAT", "json", Option::Occurs::Once};
const Option outputOption{"-o,--output", "FILE", "Write here, in place of standard output"};

Exit run(const Arguments& arguments) {
    if (const std::string& format = arguments.required(formatOption); format != "json")
        throw BadInput(formatOption.name, "must be json, not " + inQuotes(format));
    const std::string text = exportJson(chosenPreset(arguments).preset);
    if (const auto path = arguments.given(outputOption))
        writeTextFile(QString::fromStdString(*path), text);
    else
        std::cout << text;
    return Exit::Success;
}

} // namespace

Command exportCommand() {
    return {"export", "Write a preset with its timings in seconds, ticks and frames",
            presetOptionsAnd({formatOption, outputOption}), run};
}

} // namespace golem::cli
