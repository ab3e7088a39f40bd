#include "app/cli/BatchOptions.h"
#include "app/cli/Output.h"
#include "game/duel/formats/HitLogFile.h"
#include "game/duel/report/Report.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TextFile.h"
#include "game/preset/BadInput.h"

#include <QDir>

namespace golem::cli {
namespace {

const Option againstOption{"--against", "PRESET",
                           "The \"before\" of a before and after; --set does not apply to it"};
const Option hitsOption{"--hits", "FILE", "Testers' hit logs, to show beside the prediction",
                        Option::Occurs::OptionalList};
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
    Names filesRead = filesAmong(sources);
    for (const std::string& log : arguments.all(hitsOption)) {
        request.results.add(
            blaming(hitsOption.name, [&] { return readResults(QString::fromStdString(log)); }));
        filesRead.push_back(log);
    }
    const QString path = outputFile(arguments, reportOutput, FileKind::Other, filesRead).value();
    if (!QFileInfo(path).dir().exists()) // Said now, since the simulation takes seconds.
        throw BadInput(path.toStdString(), "cannot be written: its folder does not exist");
    writeTextFile(path, reportHtml(request, chosenWork(arguments)));
    return Exit::Success;
}

} // namespace

Command reportCommand() {
    return {"report", "Write one web page on a duel's fairness, for someone without the program",
            presetOptionsAnd({againstOption, hitsOption, reportOutput, forceOption, jobsOption}), runReport};
}

} // namespace golem::cli
