#pragma once

#include "game/duel/players/Memory.h"
#include "game/duel/players/Response.h"

namespace golem::playtest {

constexpr Tick glance = toTicks(0.25);  ///< Between looks at what may yet change.
constexpr Tick steering = toTicks(0.1); ///< Between corrections of a walk.

/// One use of an attack, and how this person happens to meet it.
struct Encounter {
    /// An answer that was given.
    struct Try {
        Tactic tactic = Tactic::Stay;
        double odds = 0;
        bool hurried = false; ///< The blow was upon them as they chose.
    };

    int use = 0;
    Memory::Recall recall;
    Tick began = 0;
    Tick noticedAt = 0;
    bool lapsed = false;
    bool knowsLayout = false;
    bool byReflex = false;
    int handedness = 1;
    double restSd = 0;    ///< Of their judgement of the boss's rest after it, as a share of that rest.
    double restError = 0; ///< In SDs.

    std::optional<Try> first;
    std::optional<Try> latest;
    bool panicked = false; ///< Their latest answer was a reflex.
    bool hurt = false;
};

/// What a person has noticed so far in one fight. Each cue takes a reaction time, and sometimes a lapse.
class Attention {
public:
    Attention(const Skill& skill, HumanError& humanError, Memory& memory)
        : m_skill(skill), m_humanError(humanError), m_memory(memory) {}

    void clear();
    /// Call it as an attack begins.
    Encounter& meetAttack(const Observation& view);
    /// Call it whenever the cues change.
    void meetCues(const Observation& view);

    /// The next tick on which something more is noticed.
    Tick nextNotice(Tick now) const;
    /// From when it was noticed.
    Span opening() const { return m_opening; }
    /// Null if it began before they looked.
    Encounter* encounter(int use);
    /// The oldest encounter that is over, taken out.
    std::optional<Encounter> takeFinished(const Observation& view);
    /// Fills the forecast with the marks that have been noticed, or with `all` of the present attack's.
    void foresee(const Observation& view, Forecast& forecast, bool all = false);

private:
    struct Sighting {
        int telegraph = 0;
        Tick noticedAt = 0;
    };

    Tick lapse();
    void meetTelegraph(const Observation& view, int index);
    Tick sparedUntil(const Observation& view, const Telegraph& telegraph);

    const Skill& m_skill;
    HumanError& m_humanError;
    Memory& m_memory;
    std::vector<Encounter> m_encounters;
    std::vector<Sighting> m_sightings; ///< By rising id.
    int m_newestTelegraph = 0;
    Tick m_lastShown = longAgo; ///< Of the last mark to draw a reaction time of its own.
    Tick m_lastDelay = 0;
    Span m_opening;
};

} // namespace golem::playtest
