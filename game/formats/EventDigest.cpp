#include "game/formats/EventDigest.h"

#include "game/core/Checksum.h"
#include "game/formats/EventLine.h"

#include <algorithm>

// Replays store these hashes, so neither the events chosen nor their wording can change.
namespace golem {
namespace {

bool isDecisive(EventType type) {
    using enum EventType;
    constexpr std::array decisive{Phase, Stage, Dodge, Jump,  Counter, CounterRefused, SwordHit, Hit,
                                  Parry, Block, Heal,  Evade, End};
    constexpr std::array inThreefold{Level,      Dissolve, Condense,   Spawn, HeroHit,
                                     HeroMissed, EnemyHit, SpawnerHit, Drop,  Pickup};
    return std::ranges::count(decisive, type) + std::ranges::count(inThreefold, type) > 0;
}

std::string wording(const Event& event, const Fight& fight) {
    const std::string subject = fight.ruleSet().digestSubject(event, fight);
    return eventName(event.type) + (' ' + subject) + ' ' + numberText(event.heroHealth) + ' ' +
           numberText(event.otherHealth) + '\n';
}

} // namespace

std::vector<EventDigest> eventDigests(const Fight& fight) {
    std::vector<EventDigest> digests;
    for (const Event& event : fight.events()) {
        if (!isDecisive(event.type))
            continue;
        if (digests.empty() || digests.back().tick != event.tick)
            digests.push_back({event.tick, fnv1aOfNothing});
        digests.back().hash = fnv1a(wording(event, fight), digests.back().hash);
    }
    return digests;
}

std::optional<Tick> firstDivergence(const std::vector<EventDigest>& recorded, const Fight& fight) {
    const std::vector<EventDigest> simulated = eventDigests(fight);
    const auto [then, now] = std::ranges::mismatch(recorded, simulated);
    if (then == recorded.end())
        return now == simulated.end() ? std::optional<Tick>() : now->tick;
    return now == simulated.end() ? then->tick : std::min(then->tick, now->tick);
}

} // namespace golem
