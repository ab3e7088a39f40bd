#include "game/analysis/FightTracks.h"

namespace golem {
namespace {

void endLast(std::vector<TrackBar>& bars, Tick tick) {
    if (bars.empty())
        return;
    Span& span = bars.back().span;
    span = {std::min(span.begin, tick), std::min(span.end, tick)};
}

void begin(std::vector<TrackBar>& bars, const Event& event, Tick delay = 0) {
    endLast(bars, event.tick);
    bars.push_back({{event.tick + delay, event.tick + delay + event.ticks}, event});
}

void follow(std::vector<HealthPoint>& curve, Tick tick, double health, double fullHealth) {
    if (curve.empty() || curve.back().health != health)
        curve.push_back({tick, health, std::min(health / fullHealth, 1.0)});
}

void settlePress(std::vector<Press>& presses, const Event& event, Button button) {
    for (const Press& found : between(presses, event.tick, event.tick))
        if (found.button == button) {
            Press& press = presses[&found - presses.data()];
            press.outcome = event.refusal == Refusal::None ? Press::Outcome::Fired : Press::Outcome::Refused;
            press.refusal = event.refusal;
        }
}

void read(FightTracks& tracks, const Event& event, const duel::Tuning& tuning) {
    switch (event.type) {
    case EventType::Phase:
        begin(tracks.phases, event);
        endLast(tracks.openings, event.tick);
        break;
    case EventType::Opening:
        begin(tracks.openings, event);
        if (!tracks.phases.empty()) // An opening stretches a shorter recovery.
            tracks.phases.back().span.end = std::max(tracks.phases.back().span.end, event.tick + event.ticks);
        break;
    case EventType::Dodge:
        begin(tracks.invulnerability, event, tuning.hero.dodge.startup);
        [[fallthrough]];
    case EventType::DodgeRefused:
        settlePress(tracks.presses, event, Button::Dodge);
        break;
    case EventType::Jump:
        settlePress(tracks.presses, event, Button::Jump);
        break;
    case EventType::Counter:
        tracks.blows.push_back(event);
        [[fallthrough]];
    case EventType::CounterRefused:
    case EventType::Swing:
        settlePress(tracks.presses, event, Button::Counter);
        break;
    case EventType::Hit:
    case EventType::Evade:
    case EventType::SwordHit:
    case EventType::SwordGlance:
        tracks.blows.push_back(event);
        break;
    case EventType::End:
        for (std::vector<TrackBar>* bars : {&tracks.phases, &tracks.openings, &tracks.invulnerability})
            endLast(*bars, event.tick + 1);
        break;
    default:
        break;
    }
}

} // namespace

void FightTracks::catchUp(const Fight& fight) {
    for (; ticksRead < fight.length(); ++ticksRead)
        for (const Button button : {Button::Dodge, Button::Counter, Button::Jump})
            if (fight.log().inputs[ticksRead].pressed(button))
                presses.push_back({ticksRead, button});
    for (; eventsRead < fight.events().size(); ++eventsRead) {
        const Event& event = fight.events()[eventsRead];
        const duel::Tuning& tuning = fight.tuningAt(event.tick);
        read(*this, event, tuning);
        follow(heroHealth, event.tick, event.heroHealth, tuning.hero.health);
        follow(bossHealth, event.tick, event.bossHealth, tuning.boss.health);
    }
}

std::span<const TrackBar> between(const std::vector<TrackBar>& bars, double first, double last) {
    const auto begin =
        std::ranges::partition_point(bars, [&](const TrackBar& bar) { return bar.span.end <= first; });
    return {begin, std::partition_point(begin, bars.end(),
                                        [&](const TrackBar& bar) { return bar.span.begin <= last; })};
}

const HealthPoint& healthAt(const std::vector<HealthPoint>& curve, double tick) {
    const std::span<const HealthPoint> earlier = between(curve, 0, tick);
    return earlier.empty() ? curve.front() : earlier.back();
}

Span attackAround(const Fight& fight, Tick tick) {
    Span span{0, fight.length()};
    for (const Event& event : fight.events()) {
        if (event.type != EventType::Phase || event.phase != Phase::Windup)
            continue;
        if (event.tick > tick)
            return {span.begin, event.tick};
        span.begin = event.tick;
    }
    return span;
}

} // namespace golem
