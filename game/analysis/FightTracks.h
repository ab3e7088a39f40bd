#pragma once

#include "game/fight/Fight.h"

#include <algorithm>
#include <array>

namespace golem {

/// A stretch of a fight, with the event that began it.
struct TrackBar {
    Span span;
    Event event;
};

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

/// From `tick` until the next point.
struct HealthPoint {
    Tick tick = 0;
    double health = 0;
    double share = 1;
};

/// Threefold's living enemies from `tick` until the next point.
struct CrowdPoint {
    Tick tick = 0;
    std::array<int, 3> alive{}; ///< By threefold::EnemyKind.

    int total() const { return alive[0] + alive[1] + alive[2]; }
};

/// A fight sorted into lanes. Each rises by tick, and no two bars of a lane overlap. A bar that is still
/// running has its planned end.
struct FightTracks {
    std::vector<TrackBar> phases;
    std::vector<TrackBar> openings;
    std::vector<TrackBar> invulnerability; ///< Dodges, or mist.
    std::vector<Press> presses;
    std::vector<Event> blows; ///< Hits and evasions, and the hero's counters, sword hits, glances and kills.
    std::vector<HealthPoint> heroHealth;
    std::vector<HealthPoint> bossHealth;
    // Only in Threefold.
    std::vector<TrackBar> levels;
    std::vector<Event> milestones; ///< Spawners destroyed.
    std::vector<Event> spawns;
    std::vector<Event> actions; ///< The hero's attacks, and the dissolves that were refused.
    std::vector<Event> drops;   ///< Pickups as they fall, and as they are taken.
    std::vector<CrowdPoint> crowd;
    int mostAlive = 0;

    std::size_t eventsRead = 0;
    Tick ticksRead = 0;

    /// Adds what was played since the last call. A fight that was cut or replaced needs new tracks.
    void catchUp(const Fight& fight);
};

/// The bars that overlap the ticks from `first` to `last`.
std::span<const TrackBar> between(const std::vector<TrackBar>& bars, double first, double last);

/// The marks on the ticks from `first` to `last`.
template <typename Mark>
std::span<const Mark> between(const std::vector<Mark>& marks, double first, double last) {
    const auto begin =
        std::ranges::partition_point(marks, [&](const Mark& mark) { return mark.tick < first; });
    return {begin,
            std::partition_point(begin, marks.end(), [&](const Mark& mark) { return mark.tick <= last; })};
}

/// The point in force on `tick`. `curve` must not be empty.
template <typename Point>
const Point& pointAt(const std::vector<Point>& curve, double tick) {
    const std::span<const Point> earlier = between(curve, 0, tick);
    return earlier.empty() ? curve.front() : earlier.back();
}

/// From the windup of the attack under way on `tick` to the next windup, or to the end of the log.
Span attackAround(const Fight& fight, Tick tick);

} // namespace golem
