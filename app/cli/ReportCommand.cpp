#include "app/cli/BatchOptions.h"
#include "app/cli/Output.h"
#include "game/duel/report/Report.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"

#include <QDir>

namespace golem::cli {
namespace {

const Option againstOption{"--against", "PRESET",
                           "The \"before\" of a before and after; --set does not apply to it"};
const Option reportOutput{"-o,--output", "FILE.html", "The page to write", Option::Occurs::Once};

Exit runReport(const Arguments& arguments) {
    const ChosenPreset chosen = chosenPreset(arguments);
    ReportRequest request{.preset = chosen.preset, .seed = chosen.seed};
    Names sources{chosen.source};
    if (const auto against = arguments.given(againstOption)) {
        request.against =
            blaming(againstOption.name, [&] { return loadPreset(QString::fromStdString(*against)); });
        sources.push_back(*against);
    }
    const QString path = outputFile(arguments, reportOutput, FileKind::Other, filesAmong(sources)).value();
    if (!QFileInfo(path).dir().exists()) // Said now, since the simulation takes seconds.
        throw BadInput(path.toStdString(), "cannot be written: its folder does not exist");
    writeTextFile(path, reportHtml(request, chosenWork(arguments)));
    return Exit::Success;
}

} // namespace

Command reportCommand() {
    return {"report", "Write one web page on a duel's fairness, for someone without the program",
            presetOptionsAnd({againstOption, reportOutput, forceOption, jobsOption}), runReport};
}

} // namespace golem::cli
