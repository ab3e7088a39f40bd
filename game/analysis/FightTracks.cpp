#include "game/analysis/FightTracks.h"

#include "game/sim/threefold/Tuning.h"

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

void changeCrowd(FightTracks& tracks, const Event& event, int by) {
    CrowdPoint point{event.tick, tracks.crowd.back().alive};
    point.alive[event.kind] += by;
    tracks.crowd.push_back(point);
    tracks.mostAlive = std::max(tracks.mostAlive, point.total());
}

void readThreefold(FightTracks& tracks, const Event& event) {
    switch (event.type) {
    case EventType::Level:
        endLast(tracks.invulnerability, event.tick);
        endLast(tracks.levels, event.tick);
        tracks.levels.push_back({{event.tick, longestFight + 1}, event});
        tracks.crowd.push_back({event.tick});
        break;
    case EventType::Dissolve:
        tracks.invulnerability.push_back({{event.tick, longestFight + 1}, event});
        break;
    case EventType::Condense:
        endLast(tracks.invulnerability, event.tick);
        break;
    case EventType::Attack:
    case EventType::DissolveRefused:
        tracks.actions.push_back(event);
        break;
    case EventType::Spawn:
        tracks.spawns.push_back(event);
        changeCrowd(tracks, event, 1);
        break;
    case EventType::EnemyKilled:
        changeCrowd(tracks, event, -1);
        [[fallthrough]];
    case EventType::HeroHit:
    case EventType::HeroMissed:
        tracks.blows.push_back(event);
        break;
    case EventType::SpawnerDestroyed:
        tracks.milestones.push_back(event);
        break;
    case EventType::Drop:
    case EventType::Pickup:
        tracks.drops.push_back(event);
        break;
    case EventType::End:
        endLast(tracks.levels, event.tick + 1);
        endLast(tracks.invulnerability, event.tick + 1);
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
        if (!fight.isDuel()) {
            readThreefold(*this, event);
            follow(heroHealth, event.tick, event.heroHealth, fight.threefoldTuningAt(event.tick).hero.health);
            continue;
        }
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
