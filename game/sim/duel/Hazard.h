#pragma once

#include "game/sim/FixedList.h"
#include "game/sim/Shape.h"
#include "game/sim/duel/Tuning.h"

namespace golem::duel {

using Shapes = FixedList<Shape, maxRocks>;

/// One volley of an attack: a warning first, then something that hurts.
struct Hazard {
    AttackTuning values; ///< Its own copy: an edit never changes a hazard in flight.
    double hitScale = 1; ///< Above 1, it hits wider than it is drawn.
    int attack = noAttack;
    int seen = 0;
    int use = 0;    ///< Which attack of the fight it belongs to, counted from 1.
    int volley = 0; ///< Counted from 0.
    Tick shownAt = 0;
    Span flight; ///< A slam or rocks are judged on the tick this ends; the rest all through it.
    Vec2 origin;
    Vec2 heading;
    double reach = 0; ///< Of a beam, or of a charge's run, in units.
    double bodyRadius = 0;
    FixedList<Vec2, maxRocks> spots;
    Vec2 gap;            ///< The spot that the rocks were placed to leave clear.
    bool landed = false; ///< A volley hits once at most.

    bool judgedOnce() const { return values.kind == AttackKind::Slam || values.kind == AttackKind::Rocks; }
    Tick impactTick() const { return judgedOnce() ? flight.end : flight.begin; }
    bool hurtsOn(Tick tick) const { return judgedOnce() ? tick == flight.end : flight.covers(tick); }

    /// Units of its run that a charge has covered once the tick `time` has been played.
    double charged(double time) const;
    /// All the floor that a charge will cross.
    Shape lane() const;

    /// `time` is in ticks, and may lie between two. Until a charge sets off, its shape is its lane.
    Shapes drawnShapes(double time) const { return shapes(time, 1); }
    Shapes hitShapes(double time) const { return shapes(time, hitScale); }

    bool operator==(const Hazard&) const = default;

private:
    Shapes shapes(double time, double scale) const;
};

/// An attack's volleys, and on its last tick the next attack's as well.
using Hazards = FixedList<Hazard, 2 * maxRepeats>;

} // namespace golem::duel
