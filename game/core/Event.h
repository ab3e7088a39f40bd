#pragma once

#include "game/core/Ticks.h"
#include "game/core/Vec2.h"

#include <array>
#include <cstdint>
#include <vector>

namespace golem {

/// What the boss is doing. Reel is the stagger that carries it away before a stun.
enum class Phase : std::uint8_t { Windup, Strike, Recover, Stagger, Gap, Reel, Stun, Transition };

/// "windup"
constexpr const char* phaseName(Phase phase) {
    constexpr std::array names{"windup", "strike", "recover", "stagger", "gap", "reel", "stun", "transition"};
    return names[std::size_t(phase)];
}

enum class Result : std::uint8_t { Undecided, Victory, Defeat, Timeout };

enum class Refusal : std::uint8_t { None, NoOpening, TooFar, NotReady, NoStamina, Stunned };

/// Why the boss began an attack.
struct Reason {
    enum class Cause : std::uint8_t { Pattern, Opener, FollowUp, Drawn, FirstToFit, HeroHeals, Struck };

    Cause cause = Cause::Pattern;
    std::uint8_t row = 0; ///< Of the stage's choices, or of the last attack's follow-ups.
    bool approached = false;
    float chance = 1;
    float distance = 0; ///< To the hero as it chose, in units.

    bool operator==(const Reason&) const = default;
};

enum class EventType : std::uint8_t {
    Phase,          ///< phase, ticks, attack and reason (in windup, strike and recover)
    Stage,          ///< stage
    Dodge,          ///< ticks of invulnerability
    DodgeRefused,   ///< refusal, ticks until a dodge is allowed
    Jump,           ///<
    Land,           ///<
    Counter,        ///< damage
    CounterRefused, ///< refusal
    Swing,          ///< ticks until it lands
    SwordHit,       ///< damage
    SwordGlance,    ///<
    Impact,         ///< attack, part, id: a slam or rocks reach the floor, or another hit sets off
    Hit,            ///< attack, seen, part, id, damage
    Parry,          ///< attack, seen, part, id
    Block,          ///< attack, seen, part, id, damage
    Heal,           ///<
    Evade,          ///< attack, seen: the whole attack passed without a hit or a block
    Opening,        ///< ticks
    OpeningLapsed,  ///<
    End,            ///< result, and Threefold's score. The only one that both rule sets have.

    // Threefold.
    Level,            ///< A level begins, or begins again.
    Attack,           ///< ticks until the hero's strike
    Dissolve,         ///<
    DissolveRefused,  ///< ticks until it is allowed
    Condense,         ///< ticks spent as mist; passed; `otherAt` is where it began
    Spawn,            ///< kind, id
    Chase,            ///< kind, id: an idle enemy has noticed the hero
    EnemyWindup,      ///< kind, id, ticks until its blow
    HeroHit,          ///< kind, seen, damage
    HeroMissed,       ///< kind, seen: the blow found mist, or nothing
    EnemyHit,         ///< kind, id, damage
    Backstab,         ///< kind, id: the EnemyHit before it came from behind
    EnemyKilled,      ///< kind, id
    SpawnerHit,       ///< id (its place in the level), damage
    SpawnerDestroyed, ///< id
    Drop,             ///< kind (of pickup), id
    Pickup,           ///< kind (of pickup), id
    ExitOpened,       ///<
    LevelCleared,     ///< ticks until the next level, or the end
};

constexpr int noAttack = -1;
/// In a Hit, for touching the boss's body.
constexpr int contactAttack = -2;

/// Something that happened. Both healths and places are always filled in; EventType lists the rest.
struct Event {
    Tick tick = 0;
    EventType type = EventType::Phase;
    Phase phase = Phase::Windup;
    Result result = Result::Undecided;
    Refusal refusal = Refusal::None;
    int attack = noAttack;  ///< An index into the Tuning in force on this tick.
    int seen = 0;           ///< Earlier uses of the attack in this fight.
    std::int16_t stage = 0; ///< Counted from 0.
    std::uint8_t level = 0; ///< Counted from 0, and filled in all through Threefold.
    std::uint8_t kind = 0;  ///< A threefold::EnemyKind or PickupKind.
    int id = 0;             ///< Of the hazard, enemy, spawner or pickup concerned.
    int part = -1;          ///< The place of a custom attack's hit in its list, from 0.
    Reason reason;
    int score = 0;
    int passed = 0; ///< Enemies left behind.
    Tick ticks = 0;
    double damage = 0;
    double heroHealth = 0;
    double otherHealth = 0; ///< Of the boss, or of the enemy, spawner, pickup or exit concerned.
    Vec2 heroAt;
    Vec2 otherAt;

    bool operator==(const Event&) const = default;
};

/// Those of one tick of a duel.
using Events = std::vector<Event>;

} // namespace golem
