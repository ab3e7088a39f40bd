#include "game/duel/report/Study.h"

#include "game/duel/fields/Compile.h"
#include "game/duel/players/ModelLimits.h"
#include "game/fight/Fight.h"

#include <algorithm>
#include <cmath>

namespace golem::report {

using namespace playtest;

Study::Study(const Preset& preset, const Batch& batch, const Work& work)
    : preset(preset), tuning(duel::compile(preset)), batch(batch),
      fairness(lab::fairnessOf(preset, batch.fights, batch.seed, work.part(0, 0.55))),
      learning(predict(preset, batch, work.part(0.55, 1))) {}

const BatchResult& Study::newcomers() const {
    return fairness.firstAttempts[std::ranges::find(lab::people, batch.player) - lab::people.begin()];
}

qsizetype Study::count(Severity severity) const {
    return std::ranges::count(fairness.findings, severity, &Finding::severity);
}

std::vector<int> Study::attacksByDanger() const {
    std::vector<int> met;
    for (int attack = 0; attack < std::ssize(learning.attacks); ++attack)
        if (learning.attacks[attack].hits.outOf > 0)
            met.push_back(attack);
    std::ranges::sort(met, std::greater(), [this](int attack) {
        const AttackResult& result = learning.attacks[attack];
        return std::tuple(result.deaths.count, result.hits.count, -attack);
    });
    return met;
}

Batch batchFor(const ReportRequest& request, const Work& work) {
    constexpr std::int64_t ticksAllowed = 25'000'000;
    constexpr std::int64_t fewestPlayers = 50;
    Batch batch{.fights = 2, .attempts = attemptsStudied, .seed = request.seed, .timeLimit = toTicks(600)};
    std::int64_t ticksEach = 1;
    for (const Preset& preset : {request.preset, request.against.value_or(request.preset)})
        ticksEach = std::max(ticksEach, runBatch(preset, batch, work.quiet()).ticks / batch.fights);
    const std::int64_t affordable = std::max(ticksAllowed / ticksEach / 10 * 10, fewestPlayers);
    batch.fights = int(std::min<std::int64_t>(affordable, request.players));
    return batch;
}

FightLog typicalFight(const Study& study, const Work& work) {
    constexpr int candidates = 15;
    const AttemptResult& first = study.first();
    const Result usual = std::max({std::pair(first.wins.count, Result::Victory),
                                   std::pair(first.defeats.count, Result::Defeat),
                                   std::pair(first.timeouts.count, Result::Timeout)})
                             .second;
    FightLog best;
    std::optional<std::pair<bool, double>> leastOddness;
    for (int player = 0; player < std::min(candidates, study.batch.fights); ++player) {
        work.throwIfStopped();
        const Fight fight(logOf(study.preset, study.batch, {player, 0}));
        const std::pair oddness(fight.events().back().result != usual,
                                std::abs(toSeconds(fight.length()) - study.newcomers().medianSeconds));
        if (!leastOddness || oddness < *leastOddness) {
            leastOddness = oddness;
            best = fight.log();
        }
    }
    return best;
}

} // namespace golem::report
