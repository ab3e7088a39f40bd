#pragma once

#include "game/duel/players/Telegraph.h"
#include "game/duel/rules/World.h"

namespace golem::playtest {

/// The attack on screen, alone, as a fight that the rules can play on in the mind.
struct Sandbox {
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
        bool bossWaits = false;

        bool operator==(const Cues&) const = default;
    };

    Observation(const duel::World& world, const duel::Tuning& tuning, Sight sight = Sight::Drawn)
        : m_world(world), m_tuning(tuning), m_sight(sight) {}

    Tick now() const { return m_world.tick; }
    Cues cues() const {
        return {m_world.hazards.empty() ? 0 : m_world.hazards.back().id(), m_world.boss.phaseSpan.begin,
                m_world.hero.health, m_world.boss.waiting};
    }

    const duel::Hero& hero() const { return m_world.hero; }
    double arenaRadius() const { return m_world.arenaRadius; }
    Vec2 bossAt() const { return m_world.boss.position; }
    double bossRadius() const { return m_world.boss.values.bodyRadius; }
    Vec2 towardBoss() const { return m_world.towardBoss(); }
    Phase pose() const { return m_world.boss.phase; }
    bool bossRams() const { return m_world.boss.rams(now()); }
    bool bossAttacks() const { return m_world.boss.attacking(); }
    /// How long its present pose will last. One that has found no attack looks set to stay so.
    Span poseSpan() const {
        return {m_world.boss.phaseSpan.begin,
                m_world.boss.waiting ? longestFight : m_world.boss.phaseSpan.end};
    }
    /// The core glows through this span, and shows the time that is left.
    Span opening() const { return m_world.boss.opening; }
    int hitsLandedInOpening() const { return opening().covers(now()) ? m_world.boss.hitsInOpening : 0; }
    /// The opening, or else the boss's rest, if the sword chips it. A taunt is a rest, and so is what is left
    /// of a strike once its hits have left the boss.
    Span chanceToStrike() const {
        const bool chips = m_world.boss.values.chipDamage > 0 &&
                           (pose() == Phase::Recover || pose() == Phase::Gap || bossIsHarmless());
        return chips && !opening().covers(now()) ? poseSpan() : opening();
    }
    /// The stage that was last announced.
    int stageShown() const { return m_tuning.rules.phases ? m_world.boss.stage : 0; }

    int telegraphCount() const { return int(m_world.hazards.size()); }
    /// Whether any is left from an earlier attack.
    bool hazardsLinger() const {
        return telegraphCount() > 0 && m_world.hazards.front().use < m_world.boss.uses;
    }
    /// Rises through a fight.
    int telegraphId(int index) const { return m_world.hazards[index].id(); }
    Telegraph telegraph(int index) const;
    /// What tells the present attack from another. It holds nothing that is not drawn.
    duel::AttackTuning attackAsSeen() const;

    /// Whether the floor that it crosses as it nears the hero is on screen and under no part of the HUD.
    bool showsApproach(const Telegraph& telegraph) const;

    /// It holds how the attack on screen works, but no other attack, pattern or random stream.
    Sandbox sandbox() const;

private:
    bool bossIsHarmless() const;
    duel::Hazard asSeen(const duel::Hazard& hazard) const;

    const duel::World& m_world;
    const duel::Tuning& m_tuning;
    Sight m_sight;
};

} // namespace golem::playtest
