#include "app/cli/BatchOptions.h"
#include "app/cli/Output.h"
#include "game/duel/EventDetails.h"
#include "game/duel/fields/DuelFields.h"
#include "game/formats/EventLine.h"
#include "game/formats/InputScript.h"
#include "game/formats/PresetFile.h"
#include "game/formats/ReplayFile.h"
#include "game/formats/TypedNumbers.h"
#include "game/preset/BadInput.h"
#include "game/preset/Problems.h"
#include "game/threefold/ThreefoldRuleSet.h"

#include <iostream>

namespace golem::cli {
namespace {

const Option inputsOption{"--inputs", "FILE",
                          "An input script; with no script or player the hero stands still"};
const Option standInOption{"--player", "NAME", "A stand-in to play in place of a script; see playtest"};
const Option levelOption{"--level", "N", "In Threefold, the level to begin at (default 1)"};
const Option recordOption{"--record", "FILE", "Also save the fight as a *.golem-replay"};
const Option positionsOption{"--positions", "",
                             "In a duel, also print where both fighters stand after each tick",
                             Option::Occurs::Flag};

FightLog emptyLog(const Arguments& arguments, const ChosenPreset& chosen) {
    FightLog log = FightLog::of(chosen.preset, chosen.seed, timeLimit(arguments));
    if (const auto level = arguments.given(levelOption)) {
        if (chosen.preset.count("levels") == 0)
            throw BadInput(levelOption.name, "only Threefold has levels, and this preset is for " +
                                                 chosen.preset.schema().title());
        const int number =
            blaming(levelOption.name, [&] { return countFromText(*level, chosen.preset.count("levels")); });
        log.start = threefold::startAt({.level = number - 1});
    }
    return log;
}

Fight playedBy(const std::string& name, const FightLog& log) {
    const StandInKind player = blaming(standInOption.name, [&] { return standInNamed(name); });
    return ruleSetOf(log.revisions.front().preset).playedBy(player, log);
}

void printWithPositions(Fight& fight) {
    fight.seek(0);
    std::cout << duel::positionsLine(fight) << '\n';
    while (!fight.atEnd()) {
        for (const Event& event : fight.replay())
            std::cout << eventLine(event, fight) << '\n';
        std::cout << duel::positionsLine(fight) << '\n';
    }
}

Exit runFight(const Arguments& arguments) {
    const ChosenPreset chosen = chosenPreset(arguments);
    const auto inputs = arguments.given(inputsOption);
    const auto player = arguments.given(standInOption);
    if (inputs && player)
        throw BadInput("give either --inputs or --player, not both");
    if (arguments.given(positionsOption))
        requireSchema(chosen.preset, duel::schema(), positionsOption.name);
    const InputScript script =
        inputs ? readInputScript(QString::fromStdString(*inputs), ruleSetOf(chosen.preset)) : InputScript();
    Names filesRead = filesAmong({chosen.source});
    filesRead.push_back(inputs.value_or(""));
    const auto recording = outputFile(arguments, recordOption, FileKind::Replay, filesRead);
    const FightLog log = emptyLog(arguments, chosen);
    Fight fight = player ? playedBy(*player, log) : Fight(log);
    while (!fight.over())
        fight.play(script.at(fight.position()));
    if (recording)
        writeReplayFile(*recording, fight);
    if (arguments.given(positionsOption))
        printWithPositions(fight);
    else
        for (const Event& event : fight.events())
            std::cout << eventLine(event, fight) << '\n';
    return Exit::Success;
}

} // namespace

Command runCommand() {
    return {"run", "Simulate a fight and print its events, one JSON object a line",
            presetOptionsAnd({inputsOption, standInOption, secondsOption, levelOption, recordOption,
                              positionsOption, forceOption}),
            runFight};
}

} // namespace golem::cli
