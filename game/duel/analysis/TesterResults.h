#pragma once

#include "game/duel/analysis/HitLog.h"

namespace golem {

/// The attempts in any number of testers' hit logs, each once.
class TesterResults {
public:
    /// Takes one file's lines. Returns how many attempts were new, or went further than was known.
    int add(const std::vector<Attempt>& pieces, int unreadLines);

    /// Every one has a machine.
    const std::vector<Attempt>& attempts() const { return m_attempts; }
    int unreadLines() const { return m_unreadLines; }

private:
    Attempt* find(const Attempt& attempt);

    std::vector<Attempt> m_attempts;
    std::multimap<std::string, std::size_t> m_byId;
    int m_unreadLines = 0;
    int m_files = 0;
};

} // namespace golem
