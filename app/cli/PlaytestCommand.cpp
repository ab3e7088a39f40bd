#include "app/cli/BatchOptions.h"
#include "game/duel/formats/PlaytestJson.h"
#include "game/duel/players/Figures.h"
#include "game/duel/players/ModelLimits.h"

#include <iomanip>
#include <iostream>
#include <span>

namespace golem::cli {
namespace {

using namespace playtest;

constexpr std::array<std::size_t, 6> sightsShown{0, 1, 2, 5, 10, 20};

std::string shareText(const Rate& rate) {
    return rate.outOf > 0 ? percentText(rate.share()) : "-";
}

/// The last cell is not padded, so a name of any length or script can stand there.
void printRow(const Names& cells) {
    for (const std::string& cell : std::span(cells).first(cells.size() - 1))
        std::cout << std::setw(9) << cell;
    std::cout << "  " << cells.back() << '\n';
}

void printAttempts(const BatchResult& result) {
    printRow({"Wins", "Timeouts", "Progress", "Hit", "Attempt"});
    int number = 0;
    for (const AttemptResult& attempt : result.attempts)
        printRow({shareText(attempt.wins), shareText(attempt.timeouts), percentText(attempt.progress),
                  shareText(attempt.hits), std::to_string(++number)});
}

void printAttacks(const BatchResult& result) {
    Names header{"Deaths", "Hit"};
    for (const std::size_t seen : sightsShown)
        header.push_back("Seen " + std::to_string(seen));
    header.emplace_back("Attack");
    printRow(header);
    for (const AttackResult& attack : result.causesOfDeath()) {
        Names cells{shareText(attack.deaths), shareText(attack.hits)};
        for (const std::size_t seen : sightsShown)
            cells.push_back(shareText(seen < attack.hitsBySeen.size() ? attack.hitsBySeen[seen] : Rate()));
        cells.push_back(attack.name);
        printRow(cells);
    }
}

void printTable(const Batch& batch, const BatchResult& result) {
    const auto tenths = [](double seconds) { return secondsText(std::round(seconds * 10) / 10); };
    std::cout << "Player        " << standInName(batch.player) << ": " << batch.fights << " fresh, "
              << batch.attempts << (batch.attempts == 1 ? " attempt" : " attempts") << " each, seed "
              << batch.seed << '\n'
              << "Win rate      " << rateText(result.wins())
              << (batch.attempts > 1 ? " on the last attempt" : "") << '\n'
              << "Fight length  median " << tenths(result.medianSeconds) << "; 8 in 10 last from "
              << tenths(result.usualSeconds.low) << " to " << tenths(result.usualSeconds.high) << "\n\n";
    printAttempts(result);
    std::cout << '\n';
    printAttacks(result);
    for (const std::string& note : modelLimitNotes(result))
        std::cout << '\n' << note << '\n';
    std::cout << "\nProgress is the boss's health taken. Hit is the share of attacks that hit; Seen N is "
                 "that share\n"
                 "after N earlier sights. "
              << modelCaveat << '\n';
}

Exit runPlaytest(const Arguments& arguments) {
    const ChosenPreset chosen = chosenDuel(arguments, "playtest");
    const Batch batch = chosenBatch(arguments, chosen.seed);
    const BatchResult result = predict(chosen.preset, batch, chosenWork(arguments));
    if (arguments.given(jsonOption))
        std::cout << playtestJson(batch, result);
    else
        printTable(batch, result);
    return Exit::Success;
}

} // namespace

Command playtestCommand() {
    return {
        "playtest", "Predict win rates and learning from many stand-ins, which are simulated players",
        presetOptionsAnd({playerOption, fightsOption, attemptsOption, secondsOption, jobsOption, jsonOption}),
        runPlaytest};
}

} // namespace golem::cli
