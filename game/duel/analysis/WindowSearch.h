#pragma once

#include "game/core/Input.h"
#include "game/core/TickBudget.h"
#include "game/duel/rules/World.h"

#include <functional>

namespace golem {

/// Plays a fight from which answers branch off. Its hero waits, and walks in when the boss is open.
class WindowSearch {
public:
    using Trial = std::function<bool(const duel::World&)>;

    WindowSearch(const duel::Tuning& tuning, TickBudget& budget) : m_tuning(tuning), m_budget(budget) {}

    void play(duel::World& world, Input input);
    void waitUntil(duel::World& world, Tick tick);
    /// On the tick that was last played.
    bool saw(EventType type) const;
    bool sawHitBy(const duel::Hazard& hazard) const;

    /// The ticks, from the world's own up to and including `deadline`, on which `succeeds`.
    std::vector<Span> search(duel::World world, Tick deadline, const Trial& succeeds);

private:
    Tick firstChange(duel::World same, Tick changed, bool before, const Trial& succeeds);

    const duel::Tuning& m_tuning;
    TickBudget& m_budget;
    Events m_events;
};

} // namespace golem
