#pragma once

#include "game/duel/rules/World.h"
#include "game/fight/Fight.h"

namespace golem {

/// The seconds around one hit, which can be played again with a press moved.
class HitReplay {
public:
    /// No press is moved further than this, or to further than this before the hit.
    static constexpr Tick furthestShift = 3 * ticksPerSecond / 2;

    /// Moves the fight's position.
    HitReplay(Fight& fight, const Event& hit);

    Tick hitTick() const { return m_hitTick; }
    const duel::Hazard& hazard() const { return m_hazard; }
    /// As the tick of the hit left the hero.
    const duel::Hero& hero() const { return m_hero; }
    /// `tick` lies between a press of pressesOf() and the hit.
    const duel::Hero& heroBefore(Tick tick) const { return m_worlds[tick - m_begin].hero; }

    /// The ticks on which `button` went down, near this hit and no nearer to another, in order.
    std::vector<Tick> pressesOf(Button button) const;
    /// The smallest move of that press, later if `direction` is 1 and earlier if -1, that avoids the hit
    /// without earning another.
    std::optional<Tick> shiftThatAvoids(Button button, Tick press, int direction) const;

private:
    Input inputOn(Tick tick) const;
    bool avoidedBy(Button button, Tick from, Tick to) const;

    const Fight& m_fight;
    Tick m_hitTick;
    Tick m_begin;
    Tick m_end = 0;                    ///< Just past the hazard's last tick.
    std::vector<duel::World> m_worlds; ///< Before each tick from m_begin to the hit.
    std::vector<Tick> m_hitTicks;      ///< Of every hit up to m_end, had the hero lived.
    duel::Hazard m_hazard;
    duel::Hero m_hero;
};

} // namespace golem
