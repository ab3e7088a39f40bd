#include "app/cli/Output.h"
#include "app/cli/PresetOptions.h"
#include "game/duel/formats/TesterPackage.h"
#include "game/preset/BadInput.h"

#include <QCoreApplication>

#include <iostream>

namespace golem::cli {
namespace {

const Option packOutput{"-o,--output", "FOLDER", "The folder to make; it must be new or empty",
                        Option::Occurs::Once};

Exit runPack(const Arguments& arguments) {
    int argc = 0;
    const QCoreApplication application(argc, nullptr); // It knows where the model reader is.
    const ChosenPreset chosen = chosenDuel(arguments, "pack");
    const std::string& folder = arguments.required(packOutput);
    if (holdsFiles(QString::fromStdString(folder)) && !arguments.given(forceOption))
        throw BadInput(
            folder,
            "already holds files; choose a new folder, or give --force to replace those of the same names");
    const TesterPackage package =
        packForTester(chosen.preset, chosen.stored.source, QString::fromStdString(folder));
    for (const QString& file : package.files)
        std::cout << file.toStdString() << '\n';
    for (const std::string& warning : package.warnings)
        std::cerr << "golem-cli: note: " << warning << '\n';
    return Exit::Success;
}

} // namespace

Command packCommand() {
    return {"pack", "Put a duel, with its model and textures, in a folder to send to a tester",
            presetOptionsAnd({packOutput, forceOption}), runPack};
}

} // namespace golem::cli
