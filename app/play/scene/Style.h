#pragma once

#include "app/play/scene/shapes/Mesh.h"

namespace golem {
class FightModel;
}

namespace golem::art {

/// The colours that carry meaning.
struct Palette {
    Colour danger = rgb(0xff2463);
    Colour opening = rgb(0xffd23e);
    Colour hero = rgb(0x45e0ff);
    Colour ring = rgb(0x6457ff);
    Colour golem = rgb(0x4dffc3);
    Colour healing = rgb(0x9dff6a);
    Colour debris = rgb(0x625a62); ///< Of what is thrown up from the floor.

    /// Danger and opening lie at opposite ends of blue to yellow, which red-green blindness keeps.
    static constexpr Palette colourBlind() {
        return {rgb(0xff5a0a), rgb(0x5cc4ff), rgb(0xffffff), rgb(0x7c7fa8), rgb(0xd8e4e0)};
    }
};

struct Style {
    static Style of(const FightModel& fight);

    Palette palette;
    bool calm = false;       ///< No shake and no flash.
    bool shadowMaps = false; ///< They add to the soft shadows, which are then drawn lighter.
    bool rich = false;       ///< Mist, and more motes.
};

} // namespace golem::art
