#pragma once

#include "game/core/Event.h"

#include <optional>
#include <string>
#include <vector>

namespace golem {
class Fight;
}

namespace golem::lab {

/// One thing that the boss did, and how it went for the hero.
struct Beat {
    enum class Kind : std::uint8_t { Attack, Gap, Reel, Opening, Transition };

    Kind kind = Kind::Attack;
    Span span;
    Tick planned =
        0; ///< Its length as announced: an opening can be cut short. An attack's leaves out the recovery.
    std::string name; ///< An attack's, as it is spoken: "twin beam".
    int seen = 0;     ///< Its earlier uses in the fight.
    int stage = 0;
    int slot = 0;                 ///< An attack's place in its loop.
    std::optional<Tick> judgedAt; ///< When an attack's or an opening's outcome was known.
    int blows = 0;                ///< An attack's on the hero, or the hero's in an opening.
    double damage = 0;
    bool hidden = false; ///< A wave crossed the floor under an unfair arena's panel.
    bool wide = false;   ///< It hit a hero who stood clear of its drawing.

    bool wentWell() const { return (kind == Kind::Opening) == (blows > 0); }
};

using Beats = std::vector<Beat>;

struct Caption {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    Tick tick = 0;
    std::string text; ///< Plain UTF-8, which may hold a user's names.
    Tone tone = Tone::Plain;
};

/// A fight told in beats and captions, from its events alone.
class Story {
public:
    /// What the captions point out besides the outcomes.
    enum class Focus : std::uint8_t { Outcomes, Order, Gaps };

    explicit Story(Focus focus = Focus::Outcomes) : m_focus(focus) {}

    /// `fight` must stand just after the event's tick.
    void note(const Event& event, const Fight& fight);

    Focus focus() const { return m_focus; }
    const Beats& beats() const { return m_beats; }
    /// The latest one before `position`; it is empty if there is none.
    Caption captionBefore(Tick position) const;
    /// The attack in the same place of the loop before, or null.
    const Beat* lastTime(const Beat& attack) const;
    /// "Victory after 84 s · 12 of 15 attacks dodged". It is empty until there is something to count.
    std::string tally() const;

private:
    void notePhase(const Event& event, const Fight& fight);
    void beginAttack(const Event& event, const Fight& fight);
    void noteLaunch(const Event& event, const Fight& fight);
    void noteAnswer(const Event& event);
    void judgeAttack(const Event& event, const Fight& fight);
    void noteBlow(const Event& event, const Fight& fight);
    Beat& begin(Beat::Kind kind, const Event& event);
    Beat* latest(Beat::Kind kind);
    std::string orderOf(const Beat& attack) const;
    void say(Tick tick, std::string text, Caption::Tone tone = Caption::Tone::Plain);

    Focus m_focus;
    Beats m_beats;
    std::vector<Caption> m_captions;
    Phase m_phase = Phase::Gap;
    std::string m_passed; ///< "Health passes 66%", until the boss has answered it.
    std::string m_ending;
};

} // namespace golem::lab
