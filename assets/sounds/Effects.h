#pragma once

#include "assets/sounds/Clip.h"

namespace golem::sound {

/// The sounds that play through once. Those that last as long as something in the fight are Timbres.
enum class Effect : std::uint8_t {
    LeftStep,
    RightStep,
    Roll,
    Jump,
    Land,
    Swing,
    Glance,
    SwordHit,
    Crack,
    Refusal,
    Hurt,
    Stomp,
    Fists,
    Slam,
    Wave,
    Beam,
    Rocks,
    Sweep,
    Charge,
    Reel,
    Stun,
    Roar,
    Opening,
    Lapse,
    Victory,
    Defeat,
    MenuMove,
    MenuConfirm,
    // Threefold alone has the rest.
    Slash,
    Backslash,
    Dissolve,
    Condense,
    Collapse,
    Heal,
    Whet,
    Breathe,
    ExitOpens,
    Departure,
    Arrival,
    Fallen,
    Ending,
    // A crowd can make many of the rest at once.
    Cut,
    Backstab,
    Chip,
    Spawn,
    Drop,
    WandererWindup,
    WandererStrike,
    WandererDeath,
    StalkerWindup,
    StalkerStrike,
    StalkerDeath,
    GrimWindup,
    GrimStrike,
    GrimDeath,
};

constexpr Effect firstOfThreefold = Effect::Slash;
constexpr Effect firstOfCrowd = Effect::Cut;
constexpr int effectCount = int(Effect::GrimDeath) + 1;

Stereo generate(Effect effect);

} // namespace golem::sound
