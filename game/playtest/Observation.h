#pragma once

#include "game/sim/duel/World.h"

namespace golem::playtest {

/// One volley as it is drawn: where it will hurt, and when.
class Telegraph {
public:
    explicit Telegraph(const duel::Hazard& drawn) : m_drawn(drawn) {}

    /// What tells one attack from another. It holds nothing that is not drawn.
    const duel::AttackTuning& look() const { return m_drawn.values; }
    bool opensAttack() const { return m_drawn.volley == 0; }
    Tick shownAt() const { return m_drawn.shownAt; }
    Span harm() const;
    /// Units that a jump must clear. Infinite if it cannot be jumped.
    double height() const;
    duel::Shapes shapes(Tick tick) const { return m_drawn.drawnShapes(tick); }

private:
    duel::Hazard m_drawn;
};

/// The attack on screen, alone, as a fight that the rules can play on in the mind.
struct Daydream {
    duel::World world;
    duel::Tuning tuning;
};

/// All that a stand-in knows of a fight: what is drawn and not covered, and its own hero's abilities.
class Observation {
public:
    /// The checker shows the true shapes, with nothing covered, to learn whether any answer exists.
    enum class Sight : std::uint8_t { Drawn, TrueShapes };

    /// While this stays the same, nothing has happened that calls for a response.
    struct Cues {
        int newestTelegraph = 0;
        Tick poseSince = longAgo;
        double resolve = 0;

        bool operator==(const Cues&) const = default;
    };

    Observation(const duel::World& world, const duel::Tuning& tuning, Sight sight = Sight::Drawn)
        : m_world(world), m_tuning(tuning), m_sight(sight) {}

    Tick now() const { return m_world.tick; }
    Cues cues() const {
        return {telegraphCount() > 0 ? telegraphId(telegraphCount() - 1) : 0, m_world.boss.phaseSpan.begin,
                m_world.hero.health};
    }

    const duel::Hero& hero() const { return m_world.hero; }
    double arenaRadius() const { return m_world.arenaRadius; }
    Vec2 bossAt() const { return m_world.boss.position; }
    double bossRadius() const { return m_world.boss.values.bodyRadius; }
    Vec2 towardBoss() const { return m_world.towardBoss(); }
    Phase pose() const { return m_world.boss.phase; }
    /// The core glows through this span, and shows the time that is left.
    Span opening() const { return m_world.boss.opening; }
    /// The stage that was last announced.
    int stageShown() const { return m_tuning.rules.phases ? m_world.boss.stage : 0; }

    int telegraphCount() const { return m_world.hazards.size(); }
    /// Rises through a fight.
    int telegraphId(int index) const {
        return m_world.hazards[index].use * duel::maxRepeats + m_world.hazards[index].volley;
    }
    Telegraph telegraph(int index) const;

    /// Whether this spot of the floor is on screen and under no part of the HUD. It frames the camera, which
    /// costs several ticks' time.
    bool shows(Vec2 spot) const;

    /// It holds how the attack on screen works, but no other attack, pattern or random stream.
    Daydream daydream() const;

private:
    duel::Hazard asSeen(const duel::Hazard& hazard) const;

    const duel::World& m_world;
    const duel::Tuning& m_tuning;
    Sight m_sight;
};

} // namespace golem::playtest
