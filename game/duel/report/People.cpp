#include "game/duel/report/People.h"

#include "game/duel/lab/Words.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace golem {
namespace {

using playtest::percentText;
using playtest::Rate;
using Row = PeopleBesideModel::Row;
using Person = std::pair<std::string, std::string>;

/// Sums what people did, and what the model predicts for each of those same occasions.
class Matcher {
public:
    /// `curve` is the prediction after 0, 1, 2… earlier goes. Its last holds for all later ones.
    explicit Matcher(std::vector<Rate> curve) : m_curve(std::move(curve)) {}

    void add(int earlier, bool happened) {
        ++m_people.outOf;
        m_people.count += happened ? 1 : 0;
        if (m_curve.empty())
            return;
        const std::size_t place = std::min<std::size_t>(earlier, m_curve.size() - 1);
        m_expected += m_curve[place].share();
        m_used.insert(place);
    }

    Row row(const std::string& attack) const {
        Rate model;
        for (const std::size_t place : m_used)
            model.outOf += m_curve[place].outOf;
        if (m_people.outOf > 0)
            model.count = std::llround(m_expected / double(m_people.outOf) * double(model.outOf));
        return {attack, m_people, model};
    }

private:
    std::vector<Rate> m_curve;
    Rate m_people;
    double m_expected = 0;
    std::set<std::size_t> m_used;
};

std::string peopleText(std::ptrdiff_t count) {
    return count == 1 ? "1 person" : std::to_string(count) + " people";
}

Names disagreementsIn(const PeopleBesideModel& compared) {
    constexpr std::size_t mostNamed = 3;
    std::vector<Row> rows = compared.attacks;
    rows.push_back(compared.wins);
    std::erase_if(rows, [](const Row& row) { return row.disagreement() == 0; });
    std::ranges::stable_sort(rows, std::greater(),
                             [](const Row& row) { return std::abs(row.disagreement()); });
    Names sentences;
    for (const Row& row : std::span(rows).first(std::min(rows.size(), mostNamed))) {
        const std::string often = row.disagreement() > 0 ? "more often" : "less often";
        sentences.push_back(
            (row.attack.empty() ? "People won " + often : inQuotes(row.attack) + " hit people " + often) +
            " than predicted: " + std::to_string(row.people.count) + " of " +
            std::to_string(row.people.outOf) + " (" + percentText(row.people.share()) + "), against " +
            percentText(row.model.share()) +
            (row.beyondModel ? ". The model has no good answer to it." : "."));
    }
    return sentences;
}

Names otherTunings(const TesterResults& results, const std::string& presetHash) {
    constexpr std::size_t mostNamed = 20;
    std::map<std::pair<std::string, std::string>, std::pair<int, std::set<Person>>> tunings;
    for (const Attempt& attempt : results.attempts())
        if (attempt.presetHash != presetHash) {
            auto& [attempts, people] = tunings[{attempt.presetName, attempt.presetHash}];
            ++attempts;
            people.emplace(attempt.machine, attempt.tester);
        }
    Names sentences;
    for (const auto& [tuning, tally] : tunings)
        if (sentences.size() < mostNamed)
            sentences.push_back("Kept apart: " + lab::counted(tally.first, "attempt") + " by " +
                                peopleText(std::ssize(tally.second)) + " at another tuning, " +
                                inQuotes(tuning.first) + " (" + tuning.second + ").");
    if (tunings.size() > mostNamed)
        sentences.push_back(
            "Kept apart: " + lab::counted(std::ssize(tunings) - std::ssize(sentences), "more tuning") + '.');
    if (!tunings.empty())
        sentences.push_back("This tuning's hash is " + presetHash + '.');
    return sentences;
}

} // namespace

double PeopleBesideModel::Row::disagreement() const {
    const bool apart =
        people.interval().low > model.interval().high || people.interval().high < model.interval().low;
    return apart ? people.share() - model.share() : 0;
}

std::string PeopleBesideModel::Row::difference() const {
    if (people.outOf == 0 || model.outOf == 0)
        return "—";
    return disagreement() == 0 ? "within chance" : playtest::pointsText(disagreement());
}

std::string PeopleBesideModel::headline() const {
    return attempts == 0
               ? "Nobody in these results played this tuning."
               : peopleText(people) + " made " + lab::counted(attempts, "attempt") + " at this tuning.";
}

PeopleBesideModel comparePeople(const TesterResults& results, const std::string& presetHash,
                                const playtest::BatchResult& predicted) {
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : results.attempts())
        if (attempt.presetHash == presetHash)
            attempts.push_back(&attempt);
    std::ranges::stable_sort(attempts, {}, &Attempt::started);

    std::vector<Rate> winsByAttempt;
    std::ranges::transform(predicted.attempts, std::back_inserter(winsByAttempt),
                           &playtest::AttemptResult::wins);
    Matcher wins(winsByAttempt);
    std::map<std::string, Matcher> hits;
    for (const playtest::AttackResult& attack : predicted.attacks)
        hits.emplace(attack.name, attack.hitsBySeen);
    std::map<Person, int> finished;
    std::set<std::string> unknown;
    for (const Attempt* attempt : attempts) {
        if (int& earlier = finished[{attempt->machine, attempt->tester}];
            attempt->result != Result::Undecided)
            wins.add(earlier++, attempt->result == Result::Victory);
        for (const Meeting& meeting : attempt->meetings)
            if (const auto matcher = hits.find(meeting.attack); matcher != hits.end())
                matcher->second.add(meeting.seen, meeting.hits > 0);
            else
                unknown.insert(meeting.attack);
    }

    PeopleBesideModel compared{
        .people = int(finished.size()), .attempts = int(attempts.size()), .wins = wins.row({})};
    for (const playtest::AttackResult& attack : predicted.attacks)
        if (Row row = hits.at(attack.name).row(attack.name); row.people.outOf > 0) {
            row.beyondModel = attack.beyondModel;
            compared.attacks.push_back(row);
        }
    compared.disagreements = disagreementsIn(compared);
    compared.leftOut = otherTunings(results, presetHash);
    if (!unknown.empty())
        compared.leftOut.push_back(
            "Not compared: " + inQuotes(*unknown.begin()) +
            (unknown.size() > 1 ? " and " + std::to_string(unknown.size() - 1) + " more, which are no attacks"
                                : ", which is no attack") +
            " of this preset.");
    if (results.damagedLines() > 0)
        compared.leftOut.push_back("Skipped " + lab::counted(results.damagedLines(), "damaged line") + '.');
    if (results.newerLines() > 0)
        compared.leftOut.push_back("Skipped " + lab::counted(results.newerLines(), "line") +
                                   " from a newer release.");
    return compared;
}

} // namespace golem
