#include "game/models/FightFrame.h"

#include <algorithm>

namespace golem {

FightFrame::FightFrame(const FightRunner& runner)
    : fight(runner.fight()), world(fight.world()), previous(runner.previousWorld()),
      fraction(runner.fraction()),
      time(std::lerp(previous.tick, world.tick, fraction) - 1 + runner.idleSeconds() * ticksPerSecond),
      begun(world.tick > 0), onTitle(runner.mode() == FightRunner::Mode::Waiting),
      heroAt(mix(previous.hero.position, world.hero.position, fraction)),
      bossAt(mix(previous.boss.position, world.boss.position, fraction)) {}

double FightFrame::progress(Span span) const {
    return span.length() > 0 ? std::clamp((time - span.begin) / span.length(), 0.0, 1.0) : 1;
}

std::span<const Event> FightFrame::recent(double seconds) const {
    const std::span<const Event> events = fight.eventsSoFar();
    return {
        std::ranges::partition_point(events, [&](const Event& event) { return age(event.tick) >= seconds; }),
        events.end()};
}

const Event* FightFrame::latest(EventType type, double seconds) const {
    const std::span<const Event> events = recent(seconds);
    const auto found = std::ranges::find(events.rbegin(), events.rend(), type, &Event::type);
    return found == events.rend() ? nullptr : &*found;
}

} // namespace golem
