#include "app/cli/PresetOptions.h"
#include "game/formats/EventLine.h"
#include "game/formats/InputScript.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/TypedNumbers.h"
#include "game/preset/BadInput.h"

#include <QFileInfo>

#include <iostream>

namespace golem::cli {
namespace {

const Option inputsOption{"--inputs", "FILE", "An input script; without one the hero stands still"};
const Option secondsOption{"--seconds", "S", "End with a timeout after this long (default and limit 3600)"};
const Option recordOption{"--record", "FILE", "Also save the fight as a *.golem-replay"};

Tick timeLimit(const Arguments& arguments) {
    const auto seconds = arguments.given(secondsOption);
    return seconds ? blaming(secondsOption.name, [&] { return tickInFight(numberFromText(*seconds)); })
                   : longestFight;
}

void record(const Fight& fight, const std::string& path, const Names& filesRead) {
    const QFileInfo target(QString::fromStdString(path));
    for (const std::string& file : filesRead)
        if (target.exists() && target == QFileInfo(QString::fromStdString(file)))
            throw BadInput(recordOption.name, "would overwrite " + file + ", which this run reads");
    writeReplayFile(target.filePath(), fight);
}

Exit run(const Arguments& arguments) {
    const ChosenPreset chosen = chosenPreset(arguments);
    const auto inputs = arguments.given(inputsOption);
    const InputScript script = inputs ? readInputScript(QString::fromStdString(*inputs)) : InputScript();
    Fight fight(FightLog::of(chosen.preset, chosen.seed, timeLimit(arguments)));
    while (!fight.world().over())
        fight.play(script.at(fight.position()));
    if (const auto path = arguments.given(recordOption))
        record(fight, *path, {chosen.source, inputs.value_or("")});
    for (const Event& event : fight.events())
        std::cout << eventLine(event, fight.attackName(event)) << '\n';
    return Exit::Success;
}

} // namespace

Command runCommand() {
    return {"run", "Simulate a fight and print its events, one JSON object a line",
            presetOptionsAnd({inputsOption, secondsOption, recordOption}), run};
}

} // namespace golem::cli
