#pragma once

#include "game/core/Random.h"
#include "game/duel/rules/Hazard.h"
#include "game/duel/rules/Room.h"

#include <array>
#include <type_traits>

namespace golem::duel {

struct Hero {
    HeroTuning values; ///< As they stood when the boss's phase began.
    double health = 0;
    Vec2 position;
    double height = 0;    ///< Units above the floor.
    double riseSpeed = 0; ///< Units a second.
    bool airborne = false;
    Span roll;
    Vec2 rollStep; ///< Units a tick.
    Span invulnerable;
    Span committed;     ///< A roll and its recovery, in which nothing else can be done.
    Span dodgeCooldown; ///< From the last dodge until the next is allowed.
    bool dodgeKept = false;
    Span swing;
    int swingsInCombo = 0;
    bool swingKept = false;
    bool invincible = false; ///< A studio aid: hits are reported but cost nothing.

    bool operator==(const Hero&) const = default;
};

struct Boss {
    BossTuning values; ///< As they stood when this phase began.
    double health = 0;
    Vec2 position;
    Vec2 facing{0, 1};
    Phase phase = Phase::Transition;
    Span phaseSpan{0, 0};
    Span opening; ///< The ticks on which it can be hurt.
    int hitsInOpening = 0;
    int stage = 0;
    FixedList<std::uint8_t, maxPatternLength + 1> loop; ///< This loop's attacks, in order.
    int slot = 0;                                       ///< Where in the loop it is.
    int firstSlot = 0;                                  ///< Where the next loop begins.
    int attack = noAttack;
    AttackTuning attackValues;
    int uses = 0;       ///< Attacks begun in this fight.
    int useThatHit = 0; ///< The latest of them to hit the hero.
    std::array<int, maxAttacks> usesByAttack{};
    double reelDistance = 0;

    double healthShare() const { return health / values.health; }
    bool operator==(const Boss&) const = default;
};

/// Eased motion for the camera and the gaits. It lives here so that seeking restores it; no rule reads it.
struct Motion {
    Vec2 heroTrail; ///< Where the hero was a moment ago.
    Vec2 bossTrail;
    Vec2 heroVelocity;     ///< Units a second, of walking alone.
    double heroStride = 0; ///< Units walked.
    double bossSpeed = 0;
    double bossStride = 0;
    Framing framing;
    Hazard lastSpent; ///< For what it leaves behind. Its attack is noAttack until there is one.

    bool operator==(const Motion&) const = default;
};

/// The whole state of a duel between two ticks.
struct World {
    Tick tick = 0; ///< The next one to be stepped.
    Tick timeLimit = longestFight;
    Result result = Result::Undecided;
    double arenaRadius = 0;
    Hero hero;
    Boss boss;
    Hazards hazards;
    Motion motion;
    Random patternRandom;
    Random hazardRandom;

    bool over() const { return result != Result::Undecided; }

    /// The hero's forward.
    Vec2 towardBoss() const { return direction(boss.position - hero.position, -boss.facing); }
    bool operator==(const World&) const = default;
};

static_assert(std::is_trivially_copyable_v<World>);

} // namespace golem::duel
