#pragma once

#include "game/sim/FixedList.h"
#include "game/sim/Ticks.h"
#include "game/sim/Vec2.h"

#include <cstdint>

namespace golem {

/// What the boss is doing. Reel is the stagger that carries it away before a stun.
enum class Phase : std::uint8_t { Windup, Strike, Recover, Stagger, Gap, Reel, Stun, Transition };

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
    End,            ///< result
};

constexpr int noAttack = -1;

/// Something that happened. Both healths and places are always filled in; EventType lists the rest.
struct Event {
    Tick tick = 0;
    EventType type = EventType::Phase;
    Phase phase = Phase::Windup;
    Result result = Result::Undecided;
    Refusal refusal = Refusal::None;
    int attack = noAttack; ///< An index into the Tuning in force on this tick.
    int seen = 0;          ///< Earlier uses of the attack in this fight.
    int stage = 0;         ///< Counted from 0.
    Tick ticks = 0;
    double damage = 0;
    double heroHealth = 0;
    double bossHealth = 0;
    Vec2 heroAt;
    Vec2 bossAt;

    bool operator==(const Event&) const = default;
};

/// One tick's events: an impact and a hit for every hazard still leave room for all the rest.
using Events = FixedList<Event, 40>;

} // namespace golem
