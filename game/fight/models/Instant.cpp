#include "game/fight/models/Instant.h"

#include <algorithm>

namespace golem {
namespace {

constexpr double trailHoldSeconds = 0.45;
constexpr double trailFallSeconds = 0.5;

} // namespace

Instant::Instant(const FightRunner& runner)
    : fight(runner.fight()), fraction(runner.fraction()),
      time(std::lerp(runner.previousTick(), fight.position(), fraction) - 1 +
           (runner.idleSeconds() - runner.leadIn()) * ticksPerSecond),
      begun(fight.position() > 0), onTitle(runner.mode() == FightRunner::Mode::Waiting) {}

double Instant::progress(Span span) const {
    return span.length() > 0 ? std::clamp((time - span.begin) / span.length(), 0.0, 1.0) : 1;
}

std::span<const Event> Instant::recent(double seconds) const {
    const std::span<const Event> events = fight.eventsSoFar();
    return {
        std::ranges::partition_point(events, [&](const Event& event) { return age(event.tick) >= seconds; }),
        events.end()};
}

const Event* Instant::latest(EventType type, double seconds) const {
    const std::span<const Event> events = recent(seconds);
    const auto found = std::ranges::find(events.rbegin(), events.rend(), type, &Event::type);
    return found == events.rend() ? nullptr : &*found;
}

double Instant::trail(double Event::* health, double now) const {
    double trail = now;
    for (const Event& event : recent(trailHoldSeconds + trailFallSeconds)) {
        if (event.damage <= 0)
            continue;
        const double before = (&event - 1)->*health; // A blow is never a fight's first event.
        const double drained = std::max(0.0, age(event.tick) - trailHoldSeconds) / trailFallSeconds;
        trail += std::max(0.0, before - event.*health) * (1 - drained);
    }
    return trail;
}

} // namespace golem
