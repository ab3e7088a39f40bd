#include "game/duel/rules/Room.h"

#include <algorithm>

namespace golem::duel {

Room Room::neededBy(const AttackTuning& attack) {
    Room room{.overhead = attack.advance.leaps ? 1.0F : 0};
    for (const Hit& hit : attack.hits) {
        Room own;
        if (hit.isMelee()) {
            own.rim = float(std::max(hit.radius + hit.forward, 0.0));
        } else if (hit.from == Placement::Scattered || hit.from == Placement::Hero) {
            // A rock further off than the next arm's length is no threat.
            const auto radius = float(std::clamp(hit.radius, hit.from == Placement::Hero ? 1.0 : 0.0, 3.0));
            own = {.behindHero = 2 * radius, .besideHero = 2 * radius, .rise = 1.9F};
        } else {
            own = {.besideHero = hit.form == Form::Box ? float(std::min(hit.width / 2, 3.0)) + 0.5F : 0,
                   .rise = 1.2F};
        }
        own.overhead = hit.form == Form::Disc || hit.form == Form::Ring ? 1
                       : hit.form == Form::Box                          ? 0.6F
                                                                        : 0;
        for (const auto part : roomParts)
            room.*part = std::max(room.*part, own.*part);
    }
    return room;
}

void Framing::want(const Room& room, Tick now) {
    if (room == m_to)
        return;
    m_from = at(now);
    m_to = room;
    m_since = now;
}

Room Framing::at(Tick tick) const {
    constexpr float wideningTicks = 0.4F * ticksPerSecond;
    constexpr float narrowingTicks = 1.3F * ticksPerSecond;
    Room room;
    for (const auto part : roomParts) {
        const float change = m_to.*part - m_from.*part;
        const float share =
            std::min(1.0F, float(tick - m_since) / (change > 0 ? wideningTicks : narrowingTicks));
        room.*part = m_from.*part + change * share * share * (3 - 2 * share);
    }
    return room;
}

} // namespace golem::duel
