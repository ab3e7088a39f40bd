#pragma once

#include "game/core/Input.h"
#include "game/duel/players/Observation.h"

#include <bitset>

/// What stand-ins do with the time that the boss leaves them.
namespace golem::playtest {

/// The stick position that walks along `heading`, a direction on the floor.
Input walking(const Observation& view, Vec2 heading);

/// The unit vector so many 24ths of a turn from +x.
Vec2 compass(int point);
constexpr int compassPoints = 24;

/// The ticks in which the hero walks so many units. A fight's length if it cannot walk.
Tick walkTicks(const Observation& view, double units);

/// The first tick on which the hero is not rolling, swinging, healing or stunned.
Tick freeFrom(const Observation& view);

/// Walks in and strikes, but begins no blow that would land after `lastTick`. Nothing if none is left.
std::optional<Input> strikeBy(const Observation& view, Tick lastTick);

/// The last tick on which a blow can land in the opening, if it will take another.
Tick lastTickOfOpening(const Observation& view);

/// Whether the hero can heal now, and would waste little by it.
bool wantsHealing(const Observation& view, bool desperate);

/// Walks away from the boss, and round it when the wall is behind.
Input retreat(const Observation& view);

/// Distances from the boss, evenly spaced from its body to the arena's radius.
constexpr int bandCount = 24;
using Bands = std::bitset<bandCount>;
double bandDistance(const Observation& view, int band);
/// Every band, from the one nearest to this distance to the furthest from it.
std::array<int, bandCount> bandsFrom(const Observation& view, double distance);

/// Where a stand-in waits for the next attack.
struct Stance {
    double distance = 0;
    double leeway = 0; ///< Units either side of it.

    /// Just outside sword reach, or just inside for one who means to keep striking.
    static Stance usual(const Observation& view, bool striking);
    static Stance inBand(const Observation& view, int band);

    bool holds(const Observation& view) const { return std::abs(view.apart() - distance) <= leeway; }
    Input keep(const Observation& view) const;
    /// To get here from where the hero strikes.
    Tick ticksFromStriking(const Observation& view) const;
};

} // namespace golem::playtest
