#pragma once

#include "game/duel/players/Memory.h"
#include "game/duel/players/Response.h"
#include "game/duel/players/StandIn.h"

namespace golem::playtest {

/// Plays like a human: notices each cue after a reaction time, judges by eye, mistimes, lapses and learns.
/// It thinks a few times a second and holds its input in between.
class HumanStandIn final : public StandIn {
public:
    HumanStandIn(const Skill& typical, std::uint64_t seed)
        : m_humanError(seed), m_skill(m_humanError.individual(typical)), m_memory(m_skill) {}

private:
    /// A volley on screen, and how this person will happen to meet it.
    struct Threat {
        int id = 0;
        Tick noticedAt = 0;
        double timingError = 0; ///< Ticks.
        bool byReflex = false;
        int handedness = 1;
    };

    /// A response under way.
    struct Act {
        Response response;
        Tick end = 0;
    };

    /// All that does not outlast a fight.
    struct Attention {
        Observation::Cues cues;
        Memory::Recall recall; ///< Of the latest attack.
        int newestThreat = 0;
        std::vector<Threat> threats; ///< Those not yet dealt with.
        std::optional<Act> act;
        Span opening; ///< From when it was noticed.
        Tick nextThought = 0;
        Input held;
    };

    void regroup() override;
    Input decide(const Observation& view) override;

    Input attend(const Observation& view);
    void takeIn(const Observation& view);
    void notice(const Observation& view, int index);
    Input think(const Observation& view);
    bool watchThreats(const Observation& view);
    void respond(const Observation& view, Threat& threat, const Danger& danger);
    Input carryOut(const Observation& view, const Act& act);
    void thinkBy(Tick tick) { m_now.nextThought = std::min(m_now.nextThought, tick); }

    HumanError m_humanError;
    Skill m_skill;
    Memory m_memory;
    Stance m_stance;
    Attention m_now;
    std::vector<Telegraph> m_inView; ///< Kept only to reuse its storage.
};

} // namespace golem::playtest
