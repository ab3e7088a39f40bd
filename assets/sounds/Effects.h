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
};

constexpr int effectCount = int(Effect::MenuConfirm) + 1;

Stereo generate(Effect effect);

} // namespace golem::sound
