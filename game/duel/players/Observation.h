#pragma once

#include "game/duel/players/Forecast.h"
#include "game/duel/rules/World.h"

namespace golem::playtest {

class Repertoire;
struct Sandbox;

/// All that a stand-in knows of a fight: what is drawn and not covered, and its own hero's abilities.
class Observation {
public:
    /// The checker shows the true shapes, with nothing covered, to learn whether any answer exists.
    enum class Sight : std::uint8_t { Drawn, TrueShapes };

    /// While this stays the same, nothing has happened that calls for a response.
    struct Cues {
        int newestTelegraph = 0;
        Tick poseSince = longAgo;
        double heroHealth = 0;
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
    double bossHealth() const { return m_world.boss.health; }
    double bossHealthShare() const { return m_world.boss.healthShare(); }
    double apart() const { return distance(bossAt(), hero().position); }
    Vec2 towardBoss() const { return m_world.towardBoss(); }
    Phase pose() const { return m_world.boss.phase; }
    Tick poseSince() const { return m_world.boss.phaseSpan.begin; }
    /// Only in a windup, whose mark shows it.
    Tick windupEnds() const { return m_world.boss.phaseSpan.end; }
    bool bodyHurts() const { return m_world.boss.values.contactDamage > 0; }
    bool bossRams() const { return m_world.boss.rams(now()); }
    bool bossMayWalk() const { return pose() == Phase::Gap || pose() == Phase::Reel; }
    bool bossAttacks() const { return m_world.boss.attacking(); }
    /// The present attack, or else the last, counted from 1.
    int use() const { return m_world.boss.uses; }
    /// Of the present attack's strike.
    Tick strikeEnds() const;
    /// The earliest that the boss will warn of anything more, as practice teaches it. One that has found no
    /// attack looks set to stay so.
    Tick nextWarning() const;
    /// The core glows through this span, and shows the time that is left.
    Span opening() const { return m_world.boss.opening; }
    /// How many more blows the opening will take.
    int blowsLeftInOpening() const;
    bool openingIsUnused() const { return m_world.boss.hitsInOpening == 0; }
    bool swordChips() const {
        return hero().values.offence == duel::Offence::Combo && m_world.boss.values.chipDamage > 0;
    }
    /// The share of a swing's damage that it would do outside an opening, in the boss's present pose.
    double chipShare() const;
    /// The stage that was last announced.
    int stageShown() const { return m_tuning.rules.phases ? m_world.boss.stage : 0; }

    int telegraphCount() const { return int(m_world.hazards.size()); }
    /// Rises through a fight.
    int telegraphId(int index) const { return m_world.hazards[index].id(); }
    int telegraphUse(int index) const { return m_world.hazards[index].use; }
    /// Until this tick only the boss's pose tells of it.
    Tick telegraphShownAt(int index) const { return m_world.hazards[index].shownAt; }
    Telegraph telegraph(int index) const;
    /// The path of a body that hurts to touch. Only while bossRams().
    Telegraph ram() const;
    /// How the boss turns or stops in its strike is not drawn beforehand, so it must be known.
    Pursuit pursuit(bool knowsAttack) const;
    /// Whether the present attack has more to hurt with.
    bool attackGoesOn() const;
    /// The use whose hazard has just reached the hero, or else the present one.
    int useThatLanded() const;
    /// What tells the present attack from another. It holds nothing that is not drawn.
    duel::AttackTuning attackAsSeen() const;

    /// Whether the floor that it crosses as it nears the hero is on screen and under no part of the HUD.
    bool showsApproach(const Telegraph& telegraph) const;

    // What `perfect` knows besides, as one who has mastered this boss.

    /// It holds how the attack on screen and the rest of its string work, but no pattern or random stream.
    Sandbox sandbox() const;
    Repertoire repertoire() const;
    /// The present attack, or else the last, as the repertoire numbers it.
    int attack() const { return m_world.boss.attack; }
    /// Only with the true shapes, and in a loop: what the boss will use next. Otherwise noAttack.
    int nextAttack() const;
    int stage() const { return m_world.boss.stage; }

private:
    Following followingOf(const duel::Hazard& hazard) const;
    duel::Hazard asSeen(const duel::Hazard& hazard) const;

    const duel::World& m_world;
    const duel::Tuning& m_tuning;
    Sight m_sight;
};

} // namespace golem::playtest
