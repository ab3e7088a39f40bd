#pragma once

#include "game/fight/FightLog.h"
#include "game/sim/duel/World.h"

#include <memory>
#include <span>

namespace golem {

namespace threefold {
struct Tuning;
struct World;
} // namespace threefold

/// One fight of either rule set: its log, what came of it, and a position in it that can be moved back and
/// forth.
class Fight {
public:
    /// Simulates the log's inputs and stands at their end. Throws BadInput if a revision does not compile.
    explicit Fight(FightLog log);
    Fight(const Fight& other);
    Fight(Fight&& other) noexcept;
    Fight& operator=(Fight other) noexcept;
    ~Fight();

    RuleSet ruleSet() const { return m_log.revisions.front().preset.ruleSet(); }
    bool isDuel() const { return ruleSet() == RuleSet::Duel; }

    const FightLog& log() const { return m_log; }
    /// The events of the whole log, wherever the position is.
    const std::vector<Event>& events() const { return m_events; }
    /// Those before the position.
    std::span<const Event> eventsSoFar() const;

    /// The next tick to be played.
    Tick position() const { return world().tick; }
    Tick length() const { return Tick(m_log.inputs.size()); }
    bool atEnd() const { return position() == length(); }
    /// As it stands at the position.
    Result result() const { return world().result; }
    bool over() const { return world().over(); }

    // A duel at the position. For Threefold these give an empty arena, which keeps only the tick and the
    // result.
    const duel::World& world() const;
    /// The tuning that `world()` was made with, and that its attack indices refer to.
    const duel::Tuning& tuning() const { return tuningAt(position() - 1); }
    const duel::Tuning& tuningAt(Tick tick) const;
    /// Empty if the event has no attack.
    std::string attackName(const Event& event) const;

    // Threefold at the position. For a duel these throw std::bad_variant_access.
    const threefold::World& threefoldWorld() const;
    const threefold::Tuning& threefoldTuning() const { return threefoldTuningAt(position() - 1); }
    const threefold::Tuning& threefoldTuningAt(Tick tick) const;

    /// Where the next attempt begins after this one: a game of Threefold that was not won restarts its level.
    std::optional<StartPoint> retryPoint() const;

    // The events that these two return are valid until the fight next changes.
    /// Plays a new tick at the position, cutting off whatever the log held after it.
    std::span<const Event> play(Input input);
    /// Plays the log's next tick again. At the end it does nothing.
    std::span<const Event> replay();
    /// Moves to just before `tick`, within the log.
    void seek(Tick tick);
    /// Forgets everything from the position on.
    void cut();

    // These take effect at the position, and cut the log there.
    /// Values apply from the next phase, or in Threefold the next tick. A change of structure restarts the
    /// stage or the level. Throws BadInput if the preset is for the other rule set.
    void revise(const Preset& preset);
    void setInvincible(bool on);

private:
    struct Simulation;

    std::span<const Event> simulate(Input input);
    std::span<const Event> record(Input input);
    void keepRevisions(std::size_t count);

    FightLog m_log;
    std::vector<Event> m_events;
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace golem
