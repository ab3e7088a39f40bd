#pragma once

#include "game/core/FixedList.h"
#include "game/core/Random.h"
#include "game/threefold/rules/Progress.h"
#include "game/threefold/rules/Tuning.h"

#include <type_traits>

/// x runs along the strip, to the right of the screen; z runs toward the viewer.
namespace golem::threefold {

enum class HeroState : std::uint8_t { Idle, Walking, Attacking, Mist, Leaving, Fallen };
enum class EnemyState : std::uint8_t { Idle, Chasing, Attacking, Dying };

/// What the hero, enemies and spawners have in common.
struct Body {
    Vec2 position;
    double health = 0;
    double fullHealth = 0;
    Tick lastHurt = longAgo;

    double healthShare() const { return health / fullHealth; }
    bool operator==(const Body&) const = default;
};

struct Hero : Body {
    HeroState state = HeroState::Idle;
    Tick stateBegan = 0;
    int facing = 1;    ///< 1 is right, -1 is left.
    double stride = 0; ///< Units walked.
    Span swing;        ///< The latest attack, from its press to the end of its recovery.
    Span strike;       ///< The part of it that hurts.
    int swings = 0;    ///< Attacks begun so far.
    Span mist;         ///< The latest. While it lasts, it ends at the latest tick that is allowed.
    Vec2 mistFrom;     ///< Where the hero last dissolved,
    Vec2 mistTo;       ///< and where that mist is now, or condensed.
    Vec2 mistHeading;  ///< Of its first dash.
    bool mistReleased = false;
    Span cooldown; ///< From condensing until the next dissolve is allowed.
    // An early press waits until this tick at most.
    Tick attackKeptUntil = longAgo;
    Tick dissolveKeptUntil = longAgo;
    bool invincible = false; ///< A studio aid: hits are reported but cost nothing.

    bool operator==(const Hero&) const = default;
};

struct Enemy : Body {
    int id = 0; ///< No other enemy or pickup of this fight has it. The list is in rising order.
    EnemyKind kind = EnemyKind::Wanderer;
    EnemyState state = EnemyState::Idle;
    std::uint8_t spawner = 0;
    Tick stateBegan = 0;
    Tick born = 0;
    int facing = -1;
    Tick behindFor = 0;      ///< How long the hero has been at its back. It stands until it has turned.
    double stride = 0;       ///< Units walked.
    Span windup;             ///< While attacking: the next blow lands on `windup.end`.
    Tick lastBlow = longAgo; ///< Its hit shape lasts `blowTicks` from here.
    int pushedToward = 0;    ///< The way that the last hit sends it.

    bool alive() const { return state != EnemyState::Dying; }
    bool operator==(const Enemy&) const = default;
};

struct Spawner : Body {
    Tick lastSpawn = longAgo;
    Tick waited =
        0; ///< It emits when this reaches its interval. It stands still while the spawner is at its cap.

    /// If not, it was destroyed on `lastHurt`.
    bool standing() const { return health > 0; }
    bool operator==(const Spawner&) const = default;
};

struct Pickup {
    int id = 0;
    PickupKind kind = PickupKind::Health;
    Vec2 position;
    Tick dropped = 0;

    bool operator==(const Pickup&) const = default;
};

struct Exit {
    Vec2 position;
    bool open = false;
    Tick opened = longAgo;

    bool operator==(const Exit&) const = default;
};

/// The whole state of a game of Threefold between two ticks.
struct World {
    Tick tick = 0; ///< The next one to be stepped.
    Tick timeLimit = longestFight;
    Result result = Result::Undecided;
    Progress progress;
    Progress atLevelStart; ///< What a defeat goes back to.
    Tick levelBegan =
        0; ///< Everything jumps on this tick, so nothing is drawn between it and the one before.
    Hero hero;
    FixedList<Enemy, maxEnemies> enemies;
    FixedList<Spawner, maxSpawners> spawners; ///< In the order of the level's. Destroyed ones stay.
    FixedList<Pickup, maxPickups> pickups;
    Exit exit;
    double focus = 0; ///< The x that the camera follows: a little ahead of the hero, eased. No rule reads it.
    int lastId = 0;
    std::array<int, enemyKeys.size()> blowsByKind{};
    Random spawnRandom;
    Random dropRandom;

    bool over() const { return result != Result::Undecided; }
    bool operator==(const World&) const = default;
};

static_assert(std::is_trivially_copyable_v<World>);

inline const LevelTuning& levelOf(const World& world, const Tuning& tuning) {
    return tuning.levels[std::size_t(world.progress.level)];
}

// The hero's numbers with the pickups in effect.
inline double bladeDamage(const World& world, const Tuning& tuning) {
    return tuning.hero.attack.damage + world.progress.blades * tuning.pickups.bladeDamage;
}

inline double mistDistance(const World& world, const Tuning& tuning) {
    return tuning.hero.dissolve.distance + world.progress.mists * tuning.pickups.mistDistance;
}

inline Tick longestMist(const World& world, const Tuning& tuning) {
    const DissolveTuning& dissolve = tuning.hero.dissolve;
    return std::max({dissolve.hold + world.progress.mists * tuning.pickups.mistHold, dissolve.dash, 1});
}

/// Where the mist would condense if it were released now.
Vec2 mistLanding(const World& world, const Tuning& tuning);

} // namespace golem::threefold
