#include "app/cli/Command.h"
#include "game/formats/EventLine.h"
#include "game/formats/ReplayFile.h"

#include <iostream>

namespace golem::cli {
namespace {

const Option fileOption{"FILE", "", "A *.golem-replay file", Option::Occurs::Once};

Exit runReplay(const Arguments& arguments) {
    const std::string& path = arguments.required(fileOption);
    Replay replay = readReplayFile(QString::fromStdString(path));
    const Fight fight(std::move(replay.log));
    for (const Event& event : fight.events())
        std::cout << eventLine(event, fight) << '\n';
    const std::optional<Tick> tick = firstDivergence(replay.digests, fight);
    if (tick)
        std::cerr << "golem-cli: " << path << ": the fight diverges from its recording on tick " << *tick
                  << '\n';
    return tick ? Exit::FailedCheck : Exit::Success;
}

} // namespace

Command replayCommand() {
    return {"replay",
            "Simulate a recorded fight again, print its events and check them",
            {fileOption},
            runReplay};
}

} // namespace golem::cli
