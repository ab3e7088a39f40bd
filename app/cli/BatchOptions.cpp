#include "app/cli/BatchOptions.h"

#include "game/duel/players/Figures.h"
#include "game/formats/TypedNumbers.h"
#include "game/preset/BadInput.h"

#include <QThread>

#include <iostream>
#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace golem::cli {
namespace {

constexpr int mostJobs = 1024;

int count(const Arguments& arguments, const Option& option, int standard, int most) {
    const auto text = arguments.given(option);
    return text ? blaming(option.name, [&] { return countFromText(*text, most); }) : standard;
}

} // namespace

Tick timeLimit(const Arguments& arguments) {
    const auto seconds = arguments.given(secondsOption);
    return seconds ? blaming(secondsOption.name, [&] { return tickInFight(numberFromText(*seconds)); })
                   : longestFight;
}

playtest::Batch chosenBatch(const Arguments& arguments, std::uint64_t seed) {
    playtest::Batch batch{.seed = seed, .timeLimit = timeLimit(arguments)};
    if (const auto name = arguments.given(playerOption))
        batch.player = blaming(playerOption.name, [&] { return standInNamed(*name); });
    batch.fights = count(arguments, fightsOption, batch.fights, playtest::mostFights);
    batch.attempts = count(arguments, attemptsOption, batch.attempts, playtest::mostAttempts);
    return batch;
}

Work chosenWork(const Arguments& arguments) {
    Work work{.jobs = count(arguments, jobsOption, QThread::idealThreadCount(), mostJobs)};
    if (isatty(fileno(stderr)) != 0)
        work.progress = [shown = -1](double done) mutable {
            if (const int percent = int(done * 100); percent != std::exchange(shown, percent))
                std::cerr << (percent < 100 ? std::to_string(percent) + '%' : "   ") << '\r';
        };
    return work;
}

std::string rateText(const playtest::Rate& rate) {
    using playtest::percentText;
    return percentText(rate.share()) + " (95% interval " + percentText(rate.interval().low) + " to " +
           percentText(rate.interval().high) + ')';
}

} // namespace golem::cli
