#pragma once

#include "game/duel/players/Batch.h"
#include "game/duel/rules/Tuning.h"

namespace golem::playtest {

/// What one fight adds to a batch's result.
struct FightRecord {
    /// One use of an attack.
    struct Meeting {
        int attack = noAttack;
        int seen = 0; ///< Across this player's attempts.
        std::optional<Tick> hitOn;
    };

    FightId id;
    Result result = Result::Undecided;
    Tick end = 0;          ///< The tick on which it was decided.
    double progress = 0;   ///< The share of the boss's health that was taken.
    double healthLost = 0; ///< The share of the hero's.
    int lastToHit = noAttack;
    std::vector<Meeting> meetings;
};

/// Sums fights in whole numbers, so the order in which they come changes nothing.
class Tally {
public:
    Tally(const duel::Tuning& tuning, const Batch& batch);

    void add(const FightRecord& fight);
    BatchResult result() const;

private:
    /// Sums, in millionths.
    struct Shares {
        std::int64_t progress = 0;
        std::int64_t lead = 0;
        std::int64_t leadSquared = 0;
    };

    double secondsAtRank(double rank) const;

    int m_players;
    BatchResult m_sums;
    std::vector<Shares> m_shares;        ///< By attempt.
    std::vector<std::int32_t> m_lengths; ///< How many last attempts ended on each tick.
};

} // namespace golem::playtest
