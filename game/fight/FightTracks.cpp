#include "game/fight/FightTracks.h"

namespace golem {

void FightTracks::endLast(std::vector<TrackBar>& bars, Tick tick) {
    if (bars.empty())
        return;
    Span& span = bars.back().span;
    span = {std::min(span.begin, tick), std::min(span.end, tick)};
}

void FightTracks::follow(std::vector<HealthPoint>& curve, Tick tick, double health, double fullHealth) {
    if (curve.empty() || curve.back().health != health)
        curve.push_back({tick, health, std::min(health / fullHealth, 1.0)});
}

void FightTracks::catchUp(const Fight& fight) {
    for (; ticksRead < fight.length(); ++ticksRead)
        readInput(ticksRead, fight.log().inputs[ticksRead]);
    for (; eventsRead < fight.events().size(); ++eventsRead)
        read(fight.events()[eventsRead], fight);
}

std::span<const TrackBar> between(const std::vector<TrackBar>& bars, double first, double last) {
    const auto begin =
        std::ranges::partition_point(bars, [&](const TrackBar& bar) { return bar.span.end <= first; });
    return {begin, std::partition_point(begin, bars.end(),
                                        [&](const TrackBar& bar) { return bar.span.begin <= last; })};
}

} // namespace golem
