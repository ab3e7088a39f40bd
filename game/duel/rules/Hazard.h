#pragma once

#include "game/core/FixedList.h"
#include "game/core/Shape.h"
#include "game/duel/rules/Tuning.h"

namespace golem::duel {

using Shapes = FixedList<Shape, maxSpots>;

/// One hit of an attack, under way: a warning first, then something that hurts.
struct Hazard {
    Hit hit;             ///< Its own copy: an edit never changes a hazard in flight.
    double hitScale = 1; ///< Above 1, it hits wider than it is drawn.
    int attack = noAttack;
    int seen = 0;
    int use = 0;       ///< Which attack of the fight it belongs to, counted from 1.
    int volley = 0;    ///< Its place among the attack's hits, from 0.
    bool last = false; ///< Of those.
    Tick shownAt = 0;
    Span flight; ///< It hurts on the tick that this ends, or else all through it.
    Vec2 origin;
    Vec2 heading;
    double reach = 0; ///< Of a box, or of the boss's run, in units.
    double bodyRadius = 0;
    FixedList<Vec2, maxSpots> spots;
    Vec2 gap;            ///< The spot that the rocks were placed to leave clear.
    bool landed = false; ///< A volley hits once at most.

    bool judgedOnce() const { return hit.judgedAtEnd; }
    Tick impactTick() const { return judgedOnce() ? flight.end : flight.begin; }
    bool hurtsOn(Tick tick) const { return judgedOnce() ? tick == flight.end : flight.covers(tick); }

    /// Units that a hit which travels with the boss has covered once the tick `time` has been played.
    double charged(double time) const;
    /// All the floor that such a hit will cross.
    Shape lane() const;

    /// `time` is in ticks, and may lie between two. Until the boss sets off, its shape is its lane.
    Shapes drawnShapes(double time) const { return shapes(time, 1); }
    Shapes hitShapes(double time) const { return shapes(time, hitScale); }

    bool operator==(const Hazard&) const = default;

private:
    Shapes shapes(double time, double scale) const;
};

/// An attack's volleys, and on its last tick the next attack's as well.
using Hazards = FixedList<Hazard, 2 * maxHits>;

} // namespace golem::duel
