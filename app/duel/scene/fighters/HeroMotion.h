#pragma once

#include "app/play/scene/hero/HeroPose.h"
#include "game/duel/models/FightFrame.h"

namespace golem::art {

/// Where a blade meets the boss, as a share of its body radius.
constexpr double bossSurface = 0.55;

/// A cut of the sword, and how far it has got.
struct Slash {
    double share = -1; ///< It lands at 1, and is followed through until 2.
    int stroke = 0;    ///< Which of the combo's three.
    bool leaping = false;

    static Slash at(const FightFrame& frame);
    bool active() const { return share >= 0 && share < 2; }
};

/// `slash` is given apart so that the sword's trail can ask for earlier moments of it.
HeroPose heroPoseAt(const FightFrame& frame, const Slash& slash);

/// Where the figure stands and how it is turned, tumbling in a roll and toppling in defeat.
QMatrix4x4 heroPlaceAt(const FightFrame& frame, const Slash& slash);

} // namespace golem::art
