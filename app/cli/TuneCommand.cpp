#include "app/cli/BatchOptions.h"
#include "app/cli/Output.h"
#include "game/duel/players/Figures.h"
#include "game/duel/players/Tune.h"
#include "game/formats/PresetFile.h"
#include "game/formats/TypedNumbers.h"
#include "game/preset/BadInput.h"

#include <iostream>

namespace golem::cli {
namespace {

using namespace playtest;

const Option winRateOption{"--win-rate", "R", "The share of fights to be won, from 0 to 1",
                           Option::Occurs::Once};
const Option varyOption{"--vary", "PATH", "The fields that may change", Option::Occurs::List};
const Option tuneOutput{"-o,--output", "FILE", "Where to save the tuned preset", Option::Occurs::Once};

double shareFromText(const std::string& text) {
    const double share =
        text.ends_with('%') ? numberFromText(text.substr(0, text.size() - 1)) / 100 : numberFromText(text);
    if (share < 0 || share > 1)
        throw BadInput("must be from 0 to 1, such as 0.6 or 60%, not " + inQuotes(text));
    return share;
}

void describe(const Preset& preset, const Goal& goal, const Tuned& tuned) {
    if (!tuned.reached)
        std::cout << "A win rate of " << percentText(goal.winRate) << " is out of reach with these fields"
                  << (tuned.heldByAnError ? " without adding an error" : "") << ", so nothing was saved.\n"
                  << (tuned.steppedOver
                          ? "It lies between two of their steps: vary a finer field too, such as a damage.\n"
                          : "")
                  << (tuned.changes.empty() ? "" : "The nearest that was found:\n");
    else if (tuned.changes.empty())
        std::cout << "The preset already meets the target; nothing changed.\n";
    for (std::size_t index = 0; index < tuned.changes.size(); ++index) {
        const Change& change = tuned.changes[index];
        std::cout << change.path << ": " << numberText(preset.number(change.path)) << " -> "
                  << numberText(std::get<double>(change.value)) << " (" << pointsText(tuned.bought(index))
                  << ", to " << percentText(tuned.steps[index].share()) << ")\n";
    }
    for (const std::string& path : tuned.useless)
        std::cout << "Left " << path << " alone: it made no difference beyond noise.\n";
    std::cout << "The " << standInName(goal.batch.player) << " stand-in wins " << rateText(tuned.after)
              << " of " << tuned.after.outOf << " fights";
    if (!tuned.changes.empty())
        std::cout << " on fresh seeds; it won " << percentText(tuned.before.share()) << " before";
    std::cout << ".\n" << modelCaveat << '\n';
}

Exit runTune(const Arguments& arguments) {
    const ChosenPreset chosen = chosenDuel(arguments, "tune");
    const Goal goal{.batch = chosenBatch(arguments, chosen.seed),
                    .winRate = blaming(winRateOption.name,
                                       [&] { return shareFromText(arguments.required(winRateOption)); }),
                    .paths = arguments.all(varyOption)};
    const QString output = outputFile(arguments, tuneOutput, FileKind::Preset).value();
    const Work work = chosenWork(arguments);
    const Tuned tuned = blaming(varyOption.name, [&] { return tune(chosen.preset, goal, work); });
    // Said first, so that a file which cannot be written does not lose the result.
    describe(chosen.preset, goal, tuned);
    if (!tuned.reached)
        return Exit::FailedCheck;
    chosen.writeChanged(output, withChanges(chosen.preset, tuned.changes));
    return Exit::Success;
}

} // namespace

Command tuneCommand() {
    return {"tune", "Find a small change that gives a stand-in a win rate; exit 1 if it is out of reach",
            presetOptionsAnd({playerOption, winRateOption, varyOption, tuneOutput, forceOption, fightsOption,
                              attemptsOption, secondsOption, jobsOption}),
            runTune};
}

} // namespace golem::cli
