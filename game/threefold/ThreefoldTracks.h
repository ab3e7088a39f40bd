#pragma once

#include "game/fight/FightTracks.h"

namespace golem {

/// Threefold's living enemies from `tick` until the next point.
struct CrowdPoint {
    Tick tick = 0;
    std::array<int, 3> alive{}; ///< By threefold::EnemyKind.

    int total() const { return alive[0] + alive[1] + alive[2]; }
};

struct ThreefoldTracks : FightTracks {
    std::vector<TrackBar> levels;
    std::vector<Event> milestones; ///< Spawners destroyed.
    std::vector<Event> spawns;
    std::vector<Event> actions; ///< The hero's attacks, and the dissolves that were refused.
    std::vector<Event> drops;   ///< Pickups as they fall, and as they are taken.
    std::vector<CrowdPoint> crowd;
    int mostAlive = 0;

private:
    void read(const Event& event, const Fight& fight) override;
    void changeCrowd(const Event& event, int by);
};

} // namespace golem
