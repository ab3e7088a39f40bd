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
constexpr std::array pushes{0.1, 0.3, 0.7, 1.5, 4.0, 15.0, 1000.0};
constexpr int halvings = 7;
constexpr int probeFights = 100;
constexpr int searchFights = 400;
/// The search aims nearer than it must, to leave room for the luck of fresh seeds.
constexpr double aim = winRateTolerance / 3;
constexpr std::uint64_t freshSeeds = 0x5DEECE66D;

using Values = std::vector<double>; ///< One for each varied field.
/// For each field, 1 to raise it, -1 to lower it, or 0 to leave it.
using Directions = std::vector<int>;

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
        Values best = m_original;
        // A second round, with more fights, corrects a first one that luck misled.
        for (int round = 1; round <= 2 && !meetsGoal(tuned.after); ++round) {
            m_fights = round == 1 ? searchFights : 4 * searchFights;
            best = search(best);
            tuned.after = best == m_original ? tuned.before : confirm(best, round);
            if (std::abs(miss(best, m_fights)) > 2 * winRateTolerance)
                break;
        }
        tuned.reached = meetsGoal(tuned.after);
        tuned.changes = changesTo(best);
        tuned.heldByAnError = !tuned.reached && m_heldByAnError;
        if (m_work.progress)
            m_work.progress(1);
        return tuned;
    }

private:
    bool meetsGoal(const Rate& wins) const {
        return std::abs(wins.share() - m_goal.winRate) <= winRateTolerance + 1e-9;
    }

    /// Moves every helpful field together, so that each changes little, and then each alone to close in.
    Values search(Values from) {
        if (std::abs(miss(from, m_fights)) <= aim)
            return from;
        Directions together(m_slots.size());
        for (std::size_t field = 0; field < m_slots.size(); ++field)
            together[field] = helpfulDirection(from, field);
        from = pushToGoal(from, together);
        for (std::size_t field = 0; field < m_slots.size() && m_slots.size() > 1; ++field)
            if (std::abs(miss(from, m_fights)) > 2 * aim)
                from = pushToGoal(from, alone(field, helpfulDirection(from, field)));
        for (std::size_t field = 0; field < m_slots.size(); ++field)
            from = easedOff(from, field);
        return from;
    }

    /// A field's effect can level off, so that a far gentler push does as well.
    Values easedOff(const Values& from, std::size_t field) {
        const double change = from[field] - m_original[field];
        const double goodEnough = std::max(aim, std::abs(miss(from, m_fights)) + aim / 2);
        for (const double push : {0.0, 0.3, 1.5, 4.0}) {
            Values gentler = from;
            gentler[field] = pushed(m_original,
                                    alone(field, push == 0    ? 0
                                                 : change > 0 ? 1
                                                              : -1),
                                    push)[field];
            if (std::abs(gentler[field] - m_original[field]) >= 0.8 * std::abs(change))
                break;
            if (allowed(gentler) && std::abs(miss(gentler, m_fights)) <= goodEnough)
                return gentler;
        }
        return from;
    }

    Directions alone(std::size_t field, int direction) const {
        Directions directions(m_slots.size());
        directions[field] = direction;
        return directions;
    }

    /// By the gentlest push that clearly moves the fight toward the goal.
    int helpfulDirection(const Values& from, std::size_t field) {
        const double wanted = miss(from, m_fights) > 0 ? -1 : 1;
        const double ease = probe(from).ease;
        for (const double push : {0.3, 1.5, 15.0, 1000.0}) {
            const auto gain = [&](int direction) {
                const Values values = pushed(from, alone(field, direction), push);
                return problemsIn(withChanges(m_preset, changesTo(values))).empty()
                           ? (probe(values).ease - ease) * wanted
                           : 0;
            };
            const double up = gain(1);
            const double down = gain(-1);
            if (std::max(up, down) > 0.03)
                return up > down ? 1 : -1;
        }
        return 0;
    }

    /// Pushes harder until the goal is passed or an error appears, then halves the difference.
    Values pushToGoal(const Values& from, const Directions& directions) {
        const double firstMiss = miss(from, m_fights);
        Values best = from;
        const auto fallsShort = [&](double push) {
            const Values values = pushed(from, directions, push);
            if (!allowed(values))
                return false;
            if (std::abs(miss(values, m_fights)) < std::abs(miss(best, m_fights)))
                best = values;
            return miss(values, m_fights) * firstMiss > 0 && std::abs(miss(values, m_fights)) > aim;
        };
        const auto enough = std::ranges::find_if_not(pushes, fallsShort);
        if (enough == pushes.end())
            return best;
        double low = enough == pushes.begin() ? 0 : *(enough - 1);
        double high = *enough;
        for (int halving = 0; halving < halvings; ++halving) {
            if (high < 1.25 * low && std::abs(miss(best, m_fights)) <= aim)
                break;
            const double middle = low > 0 ? std::sqrt(low * high) : high / 2;
            const bool tooLittle = fallsShort(middle);
            (tooLittle ? low : high) = middle;
            const Values values = pushed(from, directions, middle);
            if (!tooLittle && allowed(values) && std::abs(miss(values, m_fights)) <= aim)
                best = values; // As good, and a smaller change.
        }
        return best;
    }

    Values pushed(Values values, const Directions& directions, double push) const {
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Field& field = *m_slots[index].field;
            double& value = values[index];
            if (directions[index] > 0)
                value = tidyValue(field, value + push * (value > 0 ? value : field.usualMaximum / 10));
            else if (directions[index] < 0)
                value = tidyValue(field, value / (1 + push));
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

    struct Outcome {
        double winRate = 0;
        double ease = 0; ///< Still tells two presets apart when both are always won, or always lost.
    };

    double miss(const Values& values, int fights) { return measure(values, fights).winRate - m_goal.winRate; }
    Outcome probe(const Values& values) { return measure(values, probeFights); }

    /// Always on the same seeds, so that differences come from the values.
    Outcome measure(const Values& values, int fights) {
        const auto [known, isNew] = m_measured.try_emplace({values, fights});
        if (isNew) {
            Batch batch = m_goal.batch;
            batch.fights = fights;
            const AttemptResult last =
                runBatch(withChanges(m_preset, changesTo(values)), batch, nextPart()).attempts.back();
            known->second = {last.wins.share(), last.wins.share() + last.progress};
        }
        return known->second;
    }

    Rate confirm(const Values& values, int round) {
        Batch batch = m_goal.batch;
        batch.seed += round * freshSeeds;
        return runBatch(withChanges(m_preset, changesTo(values)), batch, nextPart()).wins();
    }

    /// The number of batches is not known beforehand, so each takes a share of what is left.
    Work nextPart() {
        const double from = m_done;
        m_done += (1 - m_done) * 0.1;
        return m_work.part(from, m_done);
    }

    const Preset& m_preset;
    const Goal& m_goal;
    const Work& m_work;
    const Work m_quiet;
    std::vector<Slot> m_slots;
    Values m_original;
    Findings m_oldErrors;
    std::map<std::pair<Values, int>, Outcome> m_measured;
    std::map<Values, bool> m_allowed;
    int m_fights = searchFights;
    double m_done = 0;
    bool m_heldByAnError = false;
};

} // namespace

Tuned tune(const Preset& preset, const Goal& goal, const Work& work) {
    return Tuner(preset, goal, work).run();
}

} // namespace golem::playtest
