#pragma once

#include "assets/sounds/Clip.h"

#include <array>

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
    Block,
    Parry,
    Sip,
    Mend,
    Flame,
    Frost,
    Thunder,
    Splash,
    Reel,
    Stun,
    Roar,
    Opening,
    Lapse,
    Victory,
    Defeat,
    MenuMove,
    MenuConfirm,
    // What each guardian is made of: its footfall, a cut in it, its own blow, and its voice.
    IronStep,
    IronCut,
    IronBlow,
    IronVoice,
    SandstoneStep,
    SandstoneCut,
    SandstoneBlow,
    SandstoneVoice,
    MarbleStep,
    MarbleCut,
    MarbleBlow,
    MarbleVoice,
    MountainStep,
    MountainCut,
    MountainBlow,
    MountainVoice,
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

constexpr Effect firstOfGuardians = Effect::IronStep;
constexpr int effectsPerGuardian = 4;
constexpr Effect firstOfThreefold = Effect::Slash;
constexpr Effect firstOfCrowd = Effect::Cut;
constexpr int effectCount = int(Effect::GrimDeath) + 1;

/// Effects are made in banks, each when it is first needed. These are where the banks begin, and the last
/// ends.
inline constexpr std::array bankEdges{0, int(firstOfGuardians), int(firstOfThreefold), effectCount};

Stereo generate(Effect effect);

} // namespace golem::sound
