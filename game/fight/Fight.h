#pragma once

#include "game/fight/RuleSet.h"

namespace golem {

/// One fight of any rule set: its log, what came of it, and a position in it that can be moved back and
/// forth.
class Fight {
public:
    /// Simulates the log's inputs and stands at their end. Throws BadInput if a revision does not compile.
    explicit Fight(FightLog log);
    Fight(const Fight& other);
    Fight(Fight&& other) noexcept;
    Fight& operator=(Fight other) noexcept;
    ~Fight();

    const RuleSet& ruleSet() const { return *m_ruleSet; }
    /// For its rule set, which alone knows the types of the world and the tunings.
    const Simulation& simulation() const { return *m_simulation; }

    const FightLog& log() const { return m_log; }
    /// The events of the whole log, wherever the position is.
    const std::vector<Event>& events() const { return m_events; }
    /// Those before the position.
    std::span<const Event> eventsSoFar() const;

    /// The next tick to be played.
    Tick position() const { return m_simulation->tick(); }
    Tick length() const { return Tick(m_log.inputs.size()); }
    bool atEnd() const { return position() == length(); }
    /// As it stands at the position.
    Result result() const { return m_simulation->result(); }
    bool over() const { return result() != Result::Undecided; }

    /// The place in the log's revisions of the one in force on `tick`.
    std::size_t revisionAt(Tick tick) const;
    /// The one that the world at the position was made with.
    const Preset& preset() const { return m_log.revisions[revisionAt(position() - 1)].preset; }

    std::optional<StartPoint> retryPoint() const { return m_ruleSet->retryPoint(*this); }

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
    /// The rule set decides when values apply, and what a change of structure restarts. Throws BadInput if
    /// the preset is for another rule set.
    void revise(const Preset& preset);
    void setInvincible(bool on);

private:
    std::span<const Event> simulate(Input input);
    std::span<const Event> record(Input input);
    void keepRevisions(std::size_t count);

    FightLog m_log;
    const RuleSet* m_ruleSet;
    std::vector<Event> m_events;
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace golem
