#pragma once

#include "game/fight/models/FightClock.h"

#include <cstdint>

namespace golem {

/// Maps the window system's timestamps onto the fight's clock.
class EventClock {
public:
    /// When an event stamped `milliseconds` and delivered at `now` really happened. Never after `now`.
    Moment momentOf(std::uint64_t milliseconds, Moment now);

private:
    std::optional<Moment> m_origin; ///< When the timestamps were 0, going by the quickest delivery so far.
};

} // namespace golem
