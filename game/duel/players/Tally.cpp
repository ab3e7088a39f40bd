#include "game/duel/players/Tally.h"

#include <algorithm>
#include <cmath>

namespace golem::playtest {
namespace {

constexpr int longestCurve = 100;
constexpr double shareUnits = 1e6;

void count(Rate& rate, bool happened, Example example) {
    ++rate.outOf;
    if (!happened)
        return;
    ++rate.count;
    rate.example = std::min(example, rate.example.value_or(example));
}

} // namespace

Interval Rate::interval() const {
    if (outOf == 0)
        return {};
    constexpr double z = 1.959964;
    const auto n = double(outOf);
    const double centre = (double(count) + z * z / 2) / (n + z * z);
    const double half = z * std::sqrt(n * share() * (1 - share()) + z * z / 4) / (n + z * z);
    return {count == 0 ? 0 : centre - half, count == outOf ? 1 : centre + half};
}

Rate pooled(std::span<const Rate> rates) {
    Rate pool;
    for (const Rate& rate : rates) {
        pool.count += rate.count;
        pool.outOf += rate.outOf;
    }
    return pool;
}

Tally::Tally(const duel::Tuning& tuning, const Batch& batch)
    : m_players(batch.fights), m_shares(batch.attempts), m_lengths(batch.timeLimit + 1) {
    m_sums.attempts.resize(batch.attempts);
    for (const std::string& name : tuning.attackNames)
        m_sums.attacks.push_back({.name = name, .hitsBySeen = std::vector<Rate>(longestCurve)});
}

void Tally::add(const FightRecord& fight) {
    const Example ending{fight.id, fight.end};
    AttemptResult& attempt = m_sums.attempts[fight.id.attempt];
    count(attempt.wins, fight.result == Result::Victory, ending);
    count(attempt.defeats, fight.result == Result::Defeat, ending);
    count(attempt.timeouts, fight.result == Result::Timeout, ending);
    const double lead = fight.progress - fight.healthLost;
    Shares& shares = m_shares[fight.id.attempt];
    shares.progress += std::llround(fight.progress * shareUnits);
    shares.lead += std::llround(lead * shareUnits);
    shares.leadSquared += std::llround(lead * lead * shareUnits);
    m_sums.ticks += fight.end + 1;
    if (&attempt == &m_sums.attempts.back())
        ++m_lengths[fight.end];

    for (const FightRecord::Meeting& meeting : fight.meetings) {
        AttackResult& attack = m_sums.attacks[meeting.attack];
        const Example hit{fight.id, meeting.hitOn.value_or(0)};
        count(attack.hits, meeting.hitOn.has_value(), hit);
        count(attempt.hits, meeting.hitOn.has_value(), hit);
        if (meeting.seen < longestCurve)
            count(attack.hitsBySeen[meeting.seen], meeting.hitOn.has_value(), hit);
    }
    if (fight.result != Result::Defeat)
        return;
    for (int attack = 0; attack < std::ssize(m_sums.attacks); ++attack)
        count(m_sums.attacks[attack].deaths, attack == fight.lastToHit, ending);
    count(m_sums.contactDeaths, fight.lastToHit == contactAttack, ending);
}

std::vector<AttackResult> BatchResult::causesOfDeath() const {
    std::vector<AttackResult> causes = attacks;
    if (contactDeaths.count > 0)
        causes.push_back({.name = "contact", .deaths = contactDeaths});
    return causes;
}

BatchResult Tally::result() const {
    BatchResult result = m_sums;
    for (AttackResult& attack : result.attacks)
        std::erase_if(attack.hitsBySeen, [&](const Rate& rate) { return rate.outOf * 10 < m_players; });
    const auto mean = [this](std::int64_t sum) { return double(sum) / shareUnits / m_players; };
    for (std::size_t index = 0; index < m_shares.size(); ++index) {
        AttemptResult& attempt = result.attempts[index];
        attempt.progress = mean(m_shares[index].progress);
        attempt.lead = mean(m_shares[index].lead);
        const double variance = mean(m_shares[index].leadSquared) - attempt.lead * attempt.lead;
        attempt.leadError = std::sqrt(std::max(variance, 0.0) / m_players);
    }
    const double middle = (m_players - 1) / 2.0;
    result.medianSeconds = (secondsAtRank(std::floor(middle)) + secondsAtRank(std::ceil(middle))) / 2;
    result.usualSeconds = {secondsAtRank(std::floor(0.2 * middle)), secondsAtRank(std::ceil(1.8 * middle))};
    return result;
}

/// The shortest fight has rank 0.
double Tally::secondsAtRank(double rank) const {
    Tick tick = 0;
    for (std::int64_t passed = m_lengths[0]; double(passed) <= rank; passed += m_lengths[tick])
        ++tick;
    return toSeconds(tick);
}

} // namespace golem::playtest
