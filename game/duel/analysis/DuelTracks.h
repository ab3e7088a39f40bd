#pragma once

#include "game/fight/FightTracks.h"

namespace golem {

struct Press {
    enum class Outcome : std::uint8_t {
        Fired,
        Refused,
        Deferred, ///< It did nothing on its own tick, though it may have been kept for a later one.
    };

    Tick tick = 0;
    Button button = Button::Dodge;
    Outcome outcome = Outcome::Deferred;
    Refusal refusal = Refusal::None;
};

struct DuelTracks : FightTracks {
    std::vector<TrackBar> phases;
    std::vector<TrackBar> openings;
    std::vector<Press> presses;
    std::vector<HealthPoint> bossHealth;

private:
    void readInput(Tick tick, Input input) override;
    void read(const Event& event, const Fight& fight) override;
    static void begin(std::vector<TrackBar>& bars, const Event& event, Tick delay = 0);
};

/// From the windup of the attack under way on `tick` to the next windup, or to the end of the log.
Span attackAround(const Fight& fight, Tick tick);

} // namespace golem
