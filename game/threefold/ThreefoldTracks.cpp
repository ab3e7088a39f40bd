#include "game/threefold/ThreefoldTracks.h"

#include "game/threefold/ThreefoldRuleSet.h"

namespace golem {

void ThreefoldTracks::changeCrowd(const Event& event, int by) {
    CrowdPoint point{event.tick, crowd.back().alive};
    point.alive[event.kind] += by;
    crowd.push_back(point);
    mostAlive = std::max(mostAlive, point.total());
}

void ThreefoldTracks::read(const Event& event, const Fight& fight) {
    follow(heroHealth, event.tick, event.heroHealth, threefold::tuningAt(fight, event.tick).hero.health);
    switch (event.type) {
    case EventType::Level:
        endLast(invulnerability, event.tick);
        endLast(levels, event.tick);
        levels.push_back({{event.tick, longestFight + 1}, event});
        crowd.push_back({event.tick});
        break;
    case EventType::Dissolve:
        invulnerability.push_back({{event.tick, longestFight + 1}, event});
        break;
    case EventType::Condense:
        endLast(invulnerability, event.tick);
        break;
    case EventType::Attack:
    case EventType::DissolveRefused:
        actions.push_back(event);
        break;
    case EventType::Spawn:
        spawns.push_back(event);
        changeCrowd(event, 1);
        break;
    case EventType::EnemyKilled:
        changeCrowd(event, -1);
        [[fallthrough]];
    case EventType::HeroHit:
    case EventType::HeroMissed:
        blows.push_back(event);
        break;
    case EventType::SpawnerDestroyed:
        milestones.push_back(event);
        break;
    case EventType::Drop:
    case EventType::Pickup:
        drops.push_back(event);
        break;
    case EventType::End:
        endLast(levels, event.tick + 1);
        endLast(invulnerability, event.tick + 1);
        break;
    default:
        break;
    }
}

} // namespace golem
