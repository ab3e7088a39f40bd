#pragma once

#include "app/duel/scene/arena/Props.h"
#include "game/duel/fields/LookFields.h"

namespace golem::art {

/// What a place's weather follows. Both run from 0 to 1.
struct Weather {
    float fury = 0; ///< How far the fight has come through its stages.
    float wind = 1; ///< It drops at the Ascent's end.
};

/// All that stands round a duel.
struct Place {
    static Place of(duel::ArenaLook look, float arenaRadius);

    Mesh floor;
    Mesh backdrop; ///< Opaque and unlit.
    Mesh heavens;  ///< Glows, in front of the sky.
    std::vector<Prop> props;
    Climate calm;
    Climate furious = calm; ///< In the last stage.
    float mood = 0.5F;      ///< How far a later stage's colour tints the light.
    Colour ring = Palette().ring;
    float ringGlow = 1;
    Colour debris = Palette().debris;
    Colour mist = rgb(0x3a4a8c);
    /// What moves behind the fight, and in front of it.
    void (*drawSky)(Canvas&, const Weather&) = [](Canvas&, const Weather&) {};
    void (*drawAir)(Canvas&, const Weather&) = nullptr;
};

Place nightRuins(float arenaRadius);
Place furnacePit(float arenaRadius);
Place dawnTemple(float arenaRadius);
Place moonlitSnow(float arenaRadius);
Place stormSummit(float arenaRadius);

inline Place Place::of(duel::ArenaLook look, float arenaRadius) {
    constexpr std::array makers{nightRuins, furnacePit, dawnTemple, moonlitSnow, stormSummit};
    return makers.at(std::size_t(look))(arenaRadius);
}

} // namespace golem::art
