#pragma once

#include "game/fight/FightLog.h"
#include "game/sim/duel/World.h"

#include <span>

namespace golem {

/// One fight: its log, what came of it, and a position in it that can be moved back and forth.
class Fight {
public:
    /// Simulates the log's inputs and stands at their end. Throws BadInput if a revision does not compile.
    explicit Fight(FightLog log);

    const FightLog& log() const { return m_log; }
    /// The events of the whole log, wherever the position is.
    const std::vector<Event>& events() const { return m_events; }
    /// Those before the position.
    std::span<const Event> eventsSoFar() const;

    /// The state at the position; `world().tick` is the next tick to be played.
    const duel::World& world() const { return m_world; }
    Tick position() const { return m_world.tick; }
    Tick length() const { return Tick(m_log.inputs.size()); }
    bool atEnd() const { return position() == length(); }

    /// The tuning that `world()` was made with, and that its attack indices refer to.
    const duel::Tuning& tuning() const { return tuningAt(position() - 1); }
    const duel::Tuning& tuningAt(Tick tick) const;
    /// Empty if the event has no attack.
    std::string attackName(const Event& event) const;

    /// Plays a new tick at the position, cutting off whatever the log held after it.
    const Events& play(Input input);
    /// Plays the log's next tick again. At the end it does nothing.
    const Events& replay();
    /// Moves to just before `tick`, within the log.
    void seek(Tick tick);
    /// Forgets everything from the position on.
    void cut();

    // These take effect at the position, and cut the log there.
    /// Values apply from the next phase; a change of attacks or patterns restarts the stage.
    void revise(const Preset& preset);
    void setInvincible(bool on);

private:
    void begin();
    void simulate(Input input);
    void record(Input input);
    void dropPlayedTicks();

    FightLog m_log;
    std::vector<duel::Tuning> m_tunings; ///< One for each revision.
    std::vector<duel::World> m_snapshots;
    std::vector<Event> m_events;
    duel::World m_world;
    Events m_tickEvents;
};

} // namespace golem
