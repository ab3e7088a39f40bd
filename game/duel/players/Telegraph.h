#pragma once

#include "game/duel/rules/Hazard.h"

namespace golem::playtest {

/// Later than any tick of a fight.
constexpr Tick never = 2 * longestFight;

/// What gets a hero past a blow, as far as its look tells.
struct Defences {
    bool roll = true;
    bool block = true;
    bool parry = true;
    double jumpHeight = 0; ///< Units that a jump must clear. Unlimited if none can.

    /// Keeps only what also answers `other`.
    void narrow(const Defences& other);
};

/// How a mark keeps after the hero.
struct Following {
    enum class Way : std::uint8_t {
        Not,
        WithBoss, ///< The boss carries it as it walks and turns.
        OnHero,   ///< It is laid where the hero then stands. Until then it is drawn round the origin.
    };

    Way way = Way::Not;
    Tick until = longAgo;
    Tick carriedUntil = longAgo; ///< The boss's advance moves it until this tick.
};

/// One hazard as it is drawn on tick `now`: where it will hurt, and when, unless it follows the hero.
class Telegraph {
public:
    Telegraph(const duel::Hazard& drawn, Tick now, Following following = {});

    /// Which attack of the fight it belongs to.
    int use() const { return m_drawn.use; }
    int id() const { return m_drawn.id(); }
    Vec2 origin() const { return m_drawn.origin; }
    const Following& following() const { return m_following; }
    Defences defences() const;
    bool lingers() const { return m_drawn.hit.every != duel::unset; }
    bool homes() const { return m_drawn.hit.homing > 0; }
    bool isScattered() const { return m_drawn.hit.from == duel::Placement::Scattered; }
    /// The ticks on which it can still hurt.
    Span harm() const { return m_harm; }
    /// Units a tick, at most, by which its shape moves while it hurts.
    double speed() const { return m_speed; }

    /// Units from `spot` to its edge on that tick, or fewer. It is negative inside.
    double clearance(Vec2 spot, Tick tick) const;
    /// The same for all the floor that it has yet to cross.
    double sweptClearance(Vec2 spot) const;

private:
    duel::Hazard m_drawn;
    Following m_following;
    Span m_harm;
    Shape m_first; ///< Its shape as the harm begins, unless it is scattered.
    Shape m_last;  ///< And as its flight ends.
    double m_speed = 0;
};

} // namespace golem::playtest
