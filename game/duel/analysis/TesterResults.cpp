#include "game/duel/analysis/TesterResults.h"

#include <algorithm>

namespace golem {
namespace {

/// Begins the name of the machine that a file's older lines are given. A real id has no spaces.
constexpr std::string_view ofFile = "file ";

/// One may have been saved before the other was over.
bool areSameAttempt(const Attempt& known, const Attempt& other) {
    const bool sameMachine =
        other.machine.empty() || known.machine.starts_with(ofFile) || known.machine == other.machine;
    const auto shared = std::min(known.meetings.size(), other.meetings.size());
    return sameMachine && known.tester == other.tester && known.started == other.started &&
           known.presetHash == other.presetHash &&
           std::ranges::equal(
               std::span(known.meetings).first(shared), std::span(other.meetings).first(shared),
               [](const Meeting& one, const Meeting& two) {
                   return one.attack == two.attack && one.seen == two.seen && one.tick == two.tick;
               });
}

} // namespace

Attempt* TesterResults::find(const Attempt& attempt) {
    for (auto [entry, end] = m_byId.equal_range(attempt.id); entry != end; ++entry)
        if (areSameAttempt(m_attempts[entry->second], attempt))
            return &m_attempts[entry->second];
    return nullptr;
}

int TesterResults::add(const std::vector<Attempt>& pieces, int unreadLines) {
    std::vector<Attempt> attempts = joinPieces(pieces);
    // A later copy of a log is from the same machine as the earlier one.
    std::string machine = std::string(ofFile) + std::to_string(++m_files);
    for (const Attempt& attempt : attempts)
        if (const Attempt* known = find(attempt); known && attempt.machine.empty())
            machine = known->machine;

    int news = 0;
    for (Attempt& attempt : attempts) {
        Attempt* known = find(attempt);
        const auto reach = [](const Attempt& of) {
            return std::tuple(of.ticks, of.meetings.size(), of.result);
        };
        if (known && reach(attempt) <= reach(*known))
            continue;
        ++news;
        if (attempt.machine.empty())
            attempt.machine = known ? known->machine : machine;
        if (!known)
            m_byId.emplace(attempt.id, m_attempts.size());
        (known ? *known : m_attempts.emplace_back()) = std::move(attempt);
    }
    m_unreadLines += news > 0 ? unreadLines : 0;
    return news;
}

} // namespace golem
