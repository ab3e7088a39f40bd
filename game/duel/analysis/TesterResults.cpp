#include "game/duel/analysis/TesterResults.h"

#include <algorithm>
#include <set>

namespace golem {
namespace {

/// Begins the name of the machine that a file's older lines are given. A real id has no spaces.
constexpr std::string_view ofFile = "file ";

bool isRealMachine(const std::string& machine) {
    return !machine.empty() && !machine.starts_with(ofFile);
}

auto useOf(const Meeting& meeting) {
    return std::tie(meeting.attack, meeting.seen);
}

/// Leaves one meeting for each use, and a hit if any of its lines had one.
void tidy(std::vector<Meeting>& meetings) {
    std::ranges::sort(meetings, {}, [](const Meeting& one) {
        return std::tuple_cat(useOf(one), std::tuple(-one.hits, one.tick));
    });
    const auto repeats = std::ranges::unique(meetings, {}, useOf);
    meetings.erase(repeats.begin(), repeats.end());
}

/// Lines may come twice, out of order or not at all, so the outcome is that of the one that got furthest.
void merge(Attempt& whole, const Attempt& part) {
    if (std::pair(part.ticks, part.result) > std::pair(whole.ticks, whole.result)) {
        whole.ticks = part.ticks;
        whole.result = part.result;
        whole.progress = part.progress;
    }
    whole.meetings.insert(whole.meetings.end(), part.meetings.begin(), part.meetings.end());
}

std::vector<Attempt> attemptsIn(const ResultsFile& file) {
    std::vector<Attempt> attempts;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    for (const Attempt& piece : file.pieces)
        if (const auto [place, isNew] = places.try_emplace({piece.machine, piece.id}, attempts.size()); isNew)
            attempts.push_back(piece);
        else
            merge(attempts[place->second], piece);
    for (Attempt& attempt : attempts)
        tidy(attempt.meetings);
    return attempts;
}

/// A line that is in two files is one line.
void addLines(Names& known, Names more) {
    Names all;
    std::ranges::sort(more);
    std::ranges::set_union(known, more, std::back_inserter(all));
    known = std::move(all);
}

} // namespace

Attempt* TesterResults::find(const Attempt& attempt) {
    for (auto [entry, end] = m_byId.equal_range(attempt.id); entry != end; ++entry) {
        Attempt& known = m_attempts[entry->second];
        const bool elsewhere = isRealMachine(known.machine) && isRealMachine(attempt.machine) &&
                               known.machine != attempt.machine;
        if (!elsewhere && known.tester == attempt.tester && known.started == attempt.started &&
            known.presetHash == attempt.presetHash)
            return &known;
    }
    return nullptr;
}

/// A log that goes on after an upgrade, or a later copy of one, is from a machine that is already known.
std::string TesterResults::machineOfOlderLines(const std::vector<Attempt>& attempts) {
    std::set<std::string> machines;
    for (const Attempt& attempt : attempts)
        if (!attempt.machine.empty())
            machines.insert(attempt.machine);
    if (machines.size() == 1)
        return *machines.begin();
    for (const Attempt& attempt : attempts)
        if (const Attempt* known = find(attempt); known && attempt.machine.empty())
            return known->machine;
    return std::string(ofFile) + std::to_string(++m_files);
}

int TesterResults::add(const ResultsFile& file) {
    addLines(m_damaged, file.damagedLines);
    addLines(m_newer, file.newerLines);
    std::vector<Attempt> attempts = attemptsIn(file);
    const std::string machine = machineOfOlderLines(attempts);
    int news = 0;
    for (Attempt& attempt : attempts) {
        if (attempt.machine.empty())
            attempt.machine = machine;
        Attempt* known = find(attempt);
        if (!known) {
            m_byId.emplace(attempt.id, m_attempts.size());
            m_attempts.push_back(std::move(attempt));
            ++news;
            continue;
        }
        if (const std::string guessed = known->machine;
            !isRealMachine(guessed) && isRealMachine(attempt.machine))
            for (Attempt& other : m_attempts)
                other.machine = other.machine == guessed ? attempt.machine : other.machine;
        const Attempt before = *known;
        merge(*known, attempt);
        tidy(known->meetings);
        news += *known == before ? 0 : 1;
    }
    return news;
}

} // namespace golem
