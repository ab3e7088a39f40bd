#pragma once

#include "game/fight/Fight.h"

namespace golem {

/// A hash of what happened on one tick.
struct EventDigest {
    Tick tick = 0;
    std::uint32_t hash = 0;

    bool operator==(const EventDigest&) const = default;
};

/// One for each tick on which something decisive happened, by rising tick.
std::vector<EventDigest> eventDigests(const Fight& fight);

/// The first tick on which `fight` differs from the one that was recorded.
std::optional<Tick> firstDivergence(const std::vector<EventDigest>& recorded, const Fight& fight);

} // namespace golem
