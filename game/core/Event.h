#pragma once

#include "game/core/FixedList.h"
#include "game/core/Ticks.h"
#include "game/core/Vec2.h"

#include <cstdint>

namespace golem {

/// What the boss is doing. Reel is the stagger that carries it away before a stun.
enum class Phase : std::uint8_t { Windup, Strike, Recover, Stagger, Gap, Reel, Stun, Transition };

/// "windup"
constexpr const char* phaseName(Phase phase) {
    constexpr std::array names{"windup", "strike", "recover", "stagger", "gap", "reel", "stun", "transition"};
    return names[std::size_t(phase)];
}

enum class Result : std::uint8_t { Undecided, Victory, Defeat, Timeout };

enum class Refusal : std::uint8_t { None, NoOpening, TooFar, NotReady };

enum class EventType : std::uint8_t {
    Phase,          ///< phase, ticks, attack (in windup, strike and recover)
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
    Impact,         ///< attack: a slam or rocks reach the floor, a wave or beam sets off
    Hit,            ///< attack, seen, damage
    Evade,          ///< attack, seen: the whole attack passed without a hit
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
    int id = 0;             ///< Of the enemy, spawner or pickup concerned.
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

/// One tick of a duel: an impact and a hit for every hazard still leave room for all the rest.
using Events = FixedList<Event, 40>;

} // namespace golem
