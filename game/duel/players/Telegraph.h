#pragma once

#include "game/duel/rules/Hazard.h"

#include <optional>

namespace golem::playtest {

/// One volley as it is drawn: where it will hurt, and when. Nothing here depends on the shapes' forms.
class Telegraph {
public:
    explicit Telegraph(const duel::Hazard& drawn, Tick followsUntil = longAgo);

    bool opensAttack() const { return m_drawn.volley == 0; }
    /// Until this tick only the boss's pose tells of it.
    Tick shownAt() const { return m_drawn.shownAt; }
    bool lingers() const { return m_drawn.hit.every != duel::unset; }
    /// Whether its look says that a roll is no use.
    bool forbidsRoll() const { return m_drawn.laidOut() && !m_drawn.hit.rollAvoids; }
    bool blockable() const { return m_drawn.hit.blockable; }
    bool parryable() const { return m_drawn.hit.parryable; }
    Vec2 origin() const { return m_drawn.origin; }
    /// Until this tick it keeps after the hero, so stepping away is no use.
    Tick followsUntil() const { return m_followsUntil; }
    /// Whether its shapes move while it hurts.
    bool travels() const { return m_travels; }
    /// Units that a jump must clear, if a jump can.
    std::optional<double> height() const;

    /// The first unbroken run of ticks, from `from` on, in which it would hurt someone standing at `spot`.
    std::optional<Span> contact(Vec2 spot, Tick from) const;

private:
    bool covers(Vec2 spot, Tick tick) const;

    duel::Hazard m_drawn;
    Tick m_followsUntil;
    Span m_harm;
    duel::Shapes m_firstShapes;
    bool m_travels;
};

} // namespace golem::playtest
