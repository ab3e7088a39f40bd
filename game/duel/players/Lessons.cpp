#include "game/duel/players/Lessons.h"

namespace golem::playtest {
namespace {

constexpr double halfTrust = 1.8; // The doubt of two failures in a row.
constexpr double doubtLeftBySuccess = 0.4;
constexpr double doubtLeftByTime = 0.97;

} // namespace

double Lessons::trust(Tactic tactic) const {
    const double doubt = m_doubt[std::size_t(tactic)] / halfTrust;
    return 1 / (1 + doubt * doubt * doubt);
}

void Lessons::meet() {
    ++m_met;
    for (double& doubt : m_doubt)
        doubt *= doubtLeftByTime;
}

void Lessons::succeed(Tactic tactic) {
    m_doubt[std::size_t(tactic)] *= doubtLeftBySuccess;
}

void Lessons::fail(Tactic tactic, double surprise) {
    m_doubt[std::size_t(tactic)] += surprise;
}

void Lessons::beHit(bool helpless) {
    m_hasHit = true;
    m_helpless += helpless ? 1 : 0;
}

void Lessons::keepAway() {
    m_met -= m_hasHit ? 1 : 0;
}

} // namespace golem::playtest
