#pragma once

#include "game/core/Input.h"
#include "game/core/TickBudget.h"
#include "game/duel/players/Observation.h"
#include "game/fight/StandInKind.h"

#include <memory>
#include <utility>

namespace golem::playtest {

/// A simulated player. It keeps what it has learned from one fight to the next.
class StandIn {
public:
    virtual ~StandIn() = default;

    /// The input for the tick about to be played. After a jump in time, such as a new fight or a seek, it
    /// drops what it was doing and looks afresh.
    Input play(const Observation& view) {
        if (std::exchange(m_nextTick, view.now() + 1) != view.now())
            regroup();
        else if (view.now() < m_heldUntil && view.cues() == m_cues)
            return m_held; // Nearly every tick of a person's ends here.
        const Input input = decide(view);
        m_held = {input.right, input.forward};
        m_cues = view.cues();
        return input;
    }

    /// After a play() that gave no input: it will give none before this tick either, unless a cue changes.
    Tick idleUntil() const { return m_heldUntil; }
    /// Time has passed in that way, and not by a jump.
    void idledUntil(Tick tick) { m_nextTick = tick; }

protected:
    /// Keeps the stick where this decision puts it until that tick, unless a cue changes first.
    void holdUntil(Tick tick) { m_heldUntil = tick; }

private:
    virtual void regroup() = 0;
    virtual Input decide(const Observation& view) = 0;

    Tick m_nextTick = longAgo;
    Tick m_heldUntil = longAgo;
    Input m_held;
    Observation::Cues m_cues;
};

/// One who has never seen this boss. It pays for its thinking from `budget`, which must outlive it.
std::unique_ptr<StandIn> newStandIn(StandInKind player, std::uint64_t seed, TickBudget& budget);

/// A person's judgement, with no delay, error or lapse.
std::unique_ptr<StandIn> newFlawlessPerson(std::uint64_t seed, TickBudget& budget);

} // namespace golem::playtest
