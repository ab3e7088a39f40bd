#include "game/duel/players/Tune.h"

#include "game/duel/checks/Check.h"
#include "game/duel/players/Sweep.h"
#include "game/preset/Problems.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace golem::playtest {
namespace {

/// How hard a field is pushed: 1 doubles or halves it.
constexpr std::array pushes{0.1, 0.3, 0.7, 1.5, 4.0, 15.0};
constexpr int halvings = 7;
constexpr int probeFights = 300;
constexpr double plainMiss = 0.1; // A probe that misses by this much needs no more fights.
constexpr int mostRounds = 3;
constexpr std::uint64_t freshSeeds = 0x5DEECE66D;

using Values = std::vector<double>; ///< One for each varied field.
/// For each field, 1 to raise it, -1 to lower it, or 0 to leave it.
using Directions = std::vector<int>;

struct Bracket {
    Values best;
    Values fallsShort; ///< The furthest that has not yet reached the goal.
};

enum class Grid : std::uint8_t { Round, Fine };

/// On the round grid 0.85, 14 or 130, and on the fine one 0.87, 14.5 or 135.
double snapped(const Field& field, double value, Grid grid) {
    double step = grid == Grid::Round && field.unit == Unit::Seconds && value >= 0.2 ? 0.05 : 0.01;
    const double widest = std::abs(value) / (grid == Grid::Round ? 10 : 25);
    for (const double next : {0.05, 0.1, 0.5, 1.0, 5.0, 10.0, 50.0, 100.0, 500.0, 1000.0})
        step = next <= widest ? next : step;
    return tidyValue(field, std::round(value / step) * step);
}

/// How many standard errors more wins `one` has than `other`.
double winsAhead(const Rate& one, const Rate& other) {
    const double share = pooled(std::array{one, other}).share();
    const double variance = share * (1 - share) * (1 / double(one.outOf) + 1 / double(other.outOf));
    return variance > 0 ? (one.share() - other.share()) / std::sqrt(variance) : 0;
}

double leadAhead(const AttemptResult& one, const AttemptResult& other) {
    constexpr double leastError = 0.003;
    return (one.lead - other.lead) / std::max(std::hypot(one.leadError, other.leadError), leastError);
}

class Tuner {
public:
    Tuner(const Preset& preset, const Goal& goal, const Work& work)
        : m_preset(preset), m_goal(goal), m_work(work), m_quiet(work.quiet()) {
        for (const std::string& path : goal.paths)
            if (std::ranges::count(m_slots, path, &Slot::path) == 0) {
                m_slots.push_back(variableSlot(preset, path));
                m_original.push_back(preset.number(path));
            }
        m_oldErrors = errorsIn(preset, goal.batch.seed, m_quiet);
    }

    Tuned run() {
        Tuned tuned{.before = confirm(m_original, 0)};
        tuned.after = tuned.before;
        if (!covers(tuned.before)) {
            m_wanted = tuned.before.share() < m_goal.winRate ? 1 : -1;
            for (std::size_t field = 0; field < m_slots.size(); ++field)
                m_helpful.push_back(helpfulDirection(field));
            searchAndConfirm(tuned);
        }
        tuned.reached = covers(tuned.after);
        tuned.heldByAnError = !tuned.reached && m_heldByAnError;
        tuned.steppedOver = !tuned.reached && m_passedGoal;
        if (m_work.progress)
            m_work.progress(1);
        return tuned;
    }

private:
    bool covers(const Rate& wins) const {
        return wins.interval().low <= m_goal.winRate && m_goal.winRate <= wins.interval().high;
    }

    /// The search aims nearer than it must, to leave room for the luck of fresh seeds.
    double aim() const {
        const int fights = std::max(m_goal.batch.fights, probeFights);
        return std::sqrt(m_goal.winRate * (1 - m_goal.winRate) / fights);
    }

    /// A later round, with more fights, corrects one that luck misled.
    void searchAndConfirm(Tuned& tuned) {
        Values best = m_original;
        int round = 0;
        do {
            m_fights = std::max(m_goal.batch.fights, probeFights) * ++round;
            best = search();
            tuned.after = best == m_original ? tuned.before : confirm(best, round);
        } while (!covers(tuned.after) && round < mostRounds && std::abs(miss(best)) <= 4 * aim() + 0.01);

        tuned.changes = changesTo(best);
        Values sofar = m_original;
        for (std::size_t field = 0; field < m_slots.size(); ++field) {
            if (m_helpful[field] == 0)
                tuned.useless.push_back(m_slots[field].path());
            if (best[field] == m_original[field])
                continue;
            if (tuned.steps.empty())
                tuned.before = confirm(m_original, round);
            sofar[field] = best[field];
            // A preset that has only some of the changes may not be playable.
            tuned.steps.push_back(sofar == best         ? tuned.after
                                  : isPlayable(sofar)   ? confirm(sofar, round)
                                  : tuned.steps.empty() ? tuned.before
                                                        : tuned.steps.back());
        }
    }

    /// By the gentlest push that moves the fight toward the goal beyond noise.
    int helpfulDirection(std::size_t field) {
        constexpr double beyondNoise = 3; // Standard errors.
        const AttemptResult original = measure(m_original, probeFights);
        for (const double push : {0.3, 1.5, 15.0}) {
            const auto gain = [&](int direction) {
                const Values values = pushed(m_original, alone(field, direction), push, Grid::Round);
                if (!isPlayable(values))
                    return 0.0;
                const AttemptResult result = measure(values, probeFights);
                const double wins = m_wanted * winsAhead(result.wins, original.wins);
                return wins < -1 ? 0 : std::max(wins, m_wanted * leadAhead(result, original));
            };
            const double up = gain(1);
            const double down = gain(-1);
            if (std::max(up, down) > beyondNoise)
                return up > down ? 1 : -1;
        }
        return 0;
    }

    /// Moves every helpful field together, so that each changes little, and then each alone to close in.
    Values search() {
        Bracket bracket = pushToGoal(m_original, m_helpful, Grid::Round);
        while (const std::optional<std::size_t> idler = fieldThatBuysNothing(bracket.best)) {
            m_helpful[*idler] = 0;
            bracket = pushToGoal(m_original, m_helpful, Grid::Round);
        }
        for (const Grid grid : {Grid::Round, Grid::Fine})
            for (std::size_t field = 0; field < m_slots.size() && std::abs(miss(bracket.best)) > aim();
                 ++field)
                if (m_helpful[field] != 0)
                    if (const Values best =
                            pushToGoal(bracket.fallsShort, alone(field, m_helpful[field]), grid).best;
                        std::abs(miss(best)) < std::abs(miss(bracket.best)))
                        bracket.best = best;
        return bracket.best;
    }

    /// The one of several changes without which the win rate would be the same but for noise.
    std::optional<std::size_t> fieldThatBuysNothing(const Values& values) {
        std::optional<std::size_t> idlest;
        double least = 2; // Standard errors.
        if (changesTo(values).size() < 2 || std::abs(miss(values)) > plainMiss)
            return {};
        for (std::size_t field = 0; field < m_slots.size(); ++field) {
            Values without = values;
            without[field] = m_original[field];
            if (without == values || !isPlayable(without))
                continue;
            if (const double bought =
                    m_wanted * winsAhead(measure(values, m_fights).wins, measure(without, m_fights).wins);
                bought < least) {
                least = bought;
                idlest = field;
            }
        }
        return idlest;
    }

    Directions alone(std::size_t field, int direction) const {
        Directions directions(m_slots.size());
        directions[field] = direction;
        return directions;
    }

    /// Pushes harder until the goal is passed or an error appears, then halves the difference.
    Bracket pushToGoal(const Values& from, const Directions& directions, Grid grid) {
        Bracket bracket{from, from};
        const auto fallsShort = [&](double push) {
            const Values values = pushed(from, directions, push, grid);
            if (!allowed(values))
                return false;
            const double missed = miss(values);
            // Once the goal is met every later push is gentler, and so better if it meets the goal too.
            if (std::abs(missed) <= aim() || std::abs(missed) < std::abs(miss(bracket.best)) - aim() / 2)
                bracket.best = values;
            m_passedGoal = m_passedGoal || m_wanted * missed > aim();
            if (-m_wanted * missed <= aim())
                return false;
            bracket.fallsShort = values;
            return true;
        };
        const auto enough = std::ranges::find_if_not(pushes, fallsShort);
        if (enough == pushes.end())
            return bracket;
        double low = enough == pushes.begin() ? 0 : *(enough - 1);
        double high = *enough;
        for (int halving = 0; halving < halvings; ++halving) {
            if (high < 1.25 * low && std::abs(miss(bracket.best)) <= aim())
                break;
            const double middle = low > 0 ? std::sqrt(low * high) : high / 2;
            (fallsShort(middle) ? low : high) = middle;
        }
        return bracket;
    }

    Values pushed(Values values, const Directions& directions, double push, Grid grid) const {
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Field& field = *m_slots[index].field;
            const double from = values[index];
            const double size = from != 0 ? std::abs(from) : field.usualMaximum / 10;
            const double wanted = directions[index] > 0 ? from + push * size
                                  : from > 0            ? from / (1 + push)
                                                        : from - push * size;
            // Rounding must not turn a small push round.
            if (const double to = snapped(field, wanted, grid); (to - from) * directions[index] > 0)
                values[index] = to;
        }
        return values;
    }

    Changes changesTo(const Values& values) const {
        Changes changes;
        for (std::size_t index = 0; index < values.size(); ++index)
            if (values[index] != m_original[index])
                changes.push_back({m_slots[index].path(), values[index]});
        return changes;
    }

    bool isPlayable(const Values& values) const {
        return problemsIn(withChanges(m_preset, changesTo(values))).empty();
    }

    bool allowed(const Values& values) {
        const auto [known, isNew] = m_allowed.try_emplace(values, false);
        const Preset changed = withChanges(m_preset, changesTo(values));
        if (isNew && problemsIn(changed).empty()) {
            known->second =
                std::ranges::all_of(errorsIn(changed, m_goal.batch.seed, m_quiet), [&](const Finding& error) {
                    return std::ranges::any_of(m_oldErrors, [&](const Finding& old) {
                        return old.id == error.id && old.path == error.path;
                    });
                });
            m_heldByAnError = m_heldByAnError || !known->second;
        }
        return known->second;
    }

    double miss(const Values& values) {
        const double probed = measure(values, probeFights).wins.share() - m_goal.winRate;
        return std::abs(probed) > plainMiss ? probed
                                            : measure(values, m_fights).wins.share() - m_goal.winRate;
    }

    /// Always on the same seeds, so that differences come from the values.
    const AttemptResult& measure(const Values& values, int fights) {
        if (!m_measured.contains({values, fights})) {
            Batch batch = m_goal.batch;
            batch.fights = fights;
            const BatchResult result = runBatch(withChanges(m_preset, changesTo(values)), batch, nextPart());
            m_measured[{values, fights}] = result.attempts.back();
        }
        return m_measured[{values, fights}];
    }

    Rate confirm(const Values& values, int round) {
        Batch batch = m_goal.batch;
        batch.seed += round * freshSeeds;
        return runBatch(withChanges(m_preset, changesTo(values)), batch, nextPart()).wins();
    }

    /// The number of batches is not known beforehand, so each takes a share of what is left.
    Work nextPart() {
        const double from = m_done;
        m_done += (1 - m_done) * 0.05;
        return m_work.part(from, m_done);
    }

    const Preset& m_preset;
    const Goal& m_goal;
    const Work& m_work;
    const Work m_quiet;
    std::vector<Slot> m_slots;
    Values m_original;
    Findings m_oldErrors;
    int m_wanted = 0; ///< 1 for more wins, and -1 for fewer.
    Directions m_helpful;
    std::map<std::pair<Values, int>, AttemptResult> m_measured;
    std::map<Values, bool> m_allowed;
    int m_fights = probeFights;
    double m_done = 0;
    bool m_heldByAnError = false;
    bool m_passedGoal = false;
};

} // namespace

Tuned tune(const Preset& preset, const Goal& goal, const Work& work) {
    return Tuner(preset, goal, work).run();
}

} // namespace golem::playtest
