#pragma once

#include "game/core/Input.h"
#include "game/duel/players/Observation.h"

#include <span>

/// What stand-ins do when nothing threatens them, and the geometry of getting out of the way.
namespace golem::playtest {

/// The stick position that walks along `heading`, a direction on the floor.
Input walking(const Observation& view, Vec2 heading);

/// The unit vector so many 24ths of a turn from +x.
Vec2 compass(int point);
constexpr int compassPoints = 24;

/// How far from the boss's centre the hero can hurt it.
double strikingRange(const duel::HeroTuning& hero);

/// Walks in and takes the chance to strike, beginning no swing that would not land.
Input useOpening(const Observation& view);

/// Whether it is hurt enough, and the boss looks like leaving it the time.
bool shouldHeal(const Observation& view);

/// `input`, but steered round whatever an attack has left on the floor.
Input aroundHazards(const Observation& view, Input input);

/// Walks away from the boss, and round it when the wall is behind.
Input retreat(const Observation& view);

/// The distance at which a stand-in waits: just outside sword reach, unless it has learned better.
class Stance {
public:
    Input keep(const Observation& view) const;
    /// From now on, waits beyond this attack's reach, if it spreads from the boss and has a reach.
    void respect(const Observation& view, const Telegraph& telegraph);

private:
    double m_respected = 0;
};

/// The shortest straight walk, of at most `furthest` units, to floor that none of `threats` will cross, with
/// a little to spare. `handedness` is 1 or -1, and decides between mirror images.
std::optional<Vec2> wayOut(const Observation& view, std::span<const Telegraph> threats, double furthest,
                           int handedness);

} // namespace golem::playtest
