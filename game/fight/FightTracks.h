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

/// From `tick` until the next point.
struct HealthPoint {
    Tick tick = 0;
    double health = 0;
    double share = 1;
};

/// A fight sorted into lanes. Each rises by tick, and no two bars of a lane overlap. A bar that is still
/// running has its planned end.
/// Each rule set adds its own lanes.
struct FightTracks {
    virtual ~FightTracks() = default;

    std::vector<TrackBar> invulnerability; ///< Dodges, or mist.
    std::vector<Event> blows; ///< Hits and evasions, and the hero's counters, sword hits, glances and kills.
    std::vector<HealthPoint> heroHealth;

    std::size_t eventsRead = 0;
    Tick ticksRead = 0;

    /// Adds what was played since the last call. A fight that was cut or replaced needs new tracks.
    void catchUp(const Fight& fight);

protected:
    /// Ends the lane's last bar by `tick`.
    static void endLast(std::vector<TrackBar>& bars, Tick tick);
    static void follow(std::vector<HealthPoint>& curve, Tick tick, double health, double fullHealth);

private:
    virtual void readInput(Tick /*tick*/, Input /*input*/) {}
    virtual void read(const Event& event, const Fight& fight) = 0;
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

} // namespace golem
