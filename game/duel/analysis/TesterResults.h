#pragma once

#include "game/duel/analysis/HitLog.h"

namespace golem {

/// The lines of a hit log that a tester has sent.
struct ResultsFile {
    std::vector<Attempt> pieces;
    Names damagedLines;
    Names newerLines; ///< From a later release.
};

/// The attempts in any number of testers' hit logs, each once.
class TesterResults {
public:
    /// Returns how many attempts were new, or had more in them than was known.
    int add(const ResultsFile& file);

    /// Every one has a machine. Of a meeting's hits and damage, only whether there were any is kept true.
    const std::vector<Attempt>& attempts() const { return m_attempts; }
    int damagedLines() const { return int(m_damaged.size()); }
    int newerLines() const { return int(m_newer.size()); }

private:
    Attempt* find(const Attempt& attempt);
    std::string machineOfOlderLines(const std::vector<Attempt>& attempts);

    std::vector<Attempt> m_attempts;
    std::multimap<std::string, std::size_t> m_byId;
    Names m_damaged; ///< Sorted. So is the next.
    Names m_newer;
    int m_files = 0;
};

} // namespace golem
