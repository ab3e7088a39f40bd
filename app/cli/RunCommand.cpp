#include "app/cli/BatchOptions.h"
#include "app/cli/Output.h"
#include "game/formats/EventLine.h"
#include "game/formats/InputScript.h"
#include "game/formats/ReplayFile.h"
#include "game/preset/BadInput.h"

#include <iostream>

namespace golem::cli {
namespace {

const Option inputsOption{"--inputs", "FILE",
                          "An input script; with no script or player the hero stands still"};
const Option standInOption{"--player", "NAME", "A stand-in to play in place of a script; see playtest"};
const Option recordOption{"--record", "FILE", "Also save the fight as a *.golem-replay"};

void record(const Fight& fight, const std::string& path, const Names& filesRead) {
    refuseToOverwrite(recordOption, path, filesRead);
    writeReplayFile(QString::fromStdString(path), fight);
}

Fight playedBy(const std::string& name, const ChosenPreset& chosen, Tick limit) {
    const playtest::Player player = blaming(standInOption.name, [&] { return playtest::playerNamed(name); });
    return Fight(
        playtest::logOf(chosen.preset, {.player = player, .seed = chosen.seed, .timeLimit = limit}, {}));
}

Exit run(const Arguments& arguments) {
    const ChosenPreset chosen = chosenPreset(arguments);
    const auto inputs = arguments.given(inputsOption);
    const auto player = arguments.given(standInOption);
    if (inputs && player)
        throw BadInput("give either --inputs or --player, not both");
    const InputScript script = inputs ? readInputScript(QString::fromStdString(*inputs)) : InputScript();
    const Tick limit = timeLimit(arguments);
    Fight fight =
        player ? playedBy(*player, chosen, limit) : Fight(FightLog::of(chosen.preset, chosen.seed, limit));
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
            presetOptionsAnd({inputsOption, standInOption, secondsOption, recordOption}), run};
}

} // namespace golem::cli
