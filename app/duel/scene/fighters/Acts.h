#pragma once

#include "app/play/scene/shapes/Easing.h"
#include "game/duel/models/FightFrame.h"

/// What the boss has just done and suffered, which is all that any body needs to be posed.
namespace golem::art {

/// One phase, as far as it has got.
struct Act {
    Phase phase = Phase::Gap;
    std::string attackName;
    duel::AttackTuning attack; ///< At its stage's speed, and with the pose that the preset gives it.
    double seconds = 0;
    double length = 0;
    double opening = 0; ///< Seconds for which it began open.

    double share() const { return ramp(0, length, seconds); }
    /// Of a windup or a strike: negative in the windup.
    double sinceStrike() const { return phase == Phase::Windup ? seconds - length : seconds; }
};

/// When the body lands each blow of an attack, in seconds from the start of the strike. There is one at
/// least, and those that are too close to tell apart are one.
std::vector<double> blowsOf(const duel::AttackTuning& attack);

/// The last few phases, oldest first and never none. Each starts from wherever the one before left off.
std::vector<Act> recentActs(const FightFrame& frame);

/// The hero's blows that have hurt the boss.
struct Wounds {
    explicit Wounds(const FightFrame& frame);

    /// From 0 to 1 and back, just after each.
    float recoil() const;
    /// The same, but it skips one that would make more than three a second.
    float flash() const;
    /// Each rocks the boss the other way: 1 or -1.
    float side() const { return count % 2 ? 1 : -1; }

    int count = 0;
    double age = 1e9;      ///< Seconds since the last.
    double flashAge = 1e9; ///< And since the last that flashed.
    int finishers = 0;     ///< Counters, and the last blows of combos.
    const Event* lastFinisher = nullptr;
};

} // namespace golem::art
