#pragma once

#include "game/core/FixedList.h"
#include "game/core/Turn.h"
#include "game/duel/rules/Tuning.h"

namespace golem::duel {

using Shapes = FixedList<Shape, maxSpots>;

constexpr int maxHazardsOfAnAttack = maxHits * maxCopies;

/// One hit of an attack, under way: a warning first, then something that hurts.
struct Hazard {
    Hit hit;             ///< Its own copy: an edit never changes a hazard in flight.
    double hitScale = 1; ///< Above 1, it hits wider than it is drawn.
    int attack = noAttack;
    int seen = 0;
    int use = 0;    ///< Which attack of the fight it belongs to, counted from 1.
    int volley = 0; ///< Its place among the attack's hazards, from 0.
    int part = -1;  ///< If it was laid out, its hit's place in the attack, and which copy of that it is.
    int copy = 0;
    bool last = false; ///< No volley follows it.
    Tick shownAt = 0;
    Span flight; ///< It hurts on the tick that this ends, or else all through it.
    Vec2 origin;
    Vec2 heading;
    double reach = 0; ///< Of a box, or of the boss's run, in units.
    double bodyRadius = 0;
    FixedList<Vec2, maxSpots> spots;
    Vec2 gap; ///< The spot that the rocks were placed to leave clear.

    // Of one that was laid out.
    Vec2 offset; ///< From where it starts: x to the right of the aim, and z along it.
    Vec2 aim;    ///< Its attack's, when it was last placed.
    Turn angle;  ///< From the aim.
    Turn homing; ///< In a tick.
    Vec2 drift;  ///< It moves from `origin` by this on each tick of `drifting`.
    Span drifting;
    Vec2 stride; ///< How far it moved on the last tick, all of which is judged.

    bool landed = false;
    Tick landsAgain = 0;    ///< If its hit repeats.
    bool connected = false; ///< Some hazard of this use has hit, or been blocked.
    bool cancelled = false;
    bool retired = false;

    /// Rises through a fight.
    int id() const { return use * maxHazardsOfAnAttack + volley; }
    bool laidOut() const { return part >= 0; }
    bool judgedOnce() const { return hit.judgedAtEnd; }
    bool stillAims(Tick now) const { return hit.tracks && now < flight.begin - hit.lockOn; }
    bool bursts() const { return hit.burst > 0 && !landed; }
    Tick impactTick() const { return judgedOnce() ? flight.end : flight.begin; }
    bool hurtsOn(Tick tick) const {
        return tick == flight.end ? judgedOnce() || bursts() : !judgedOnce() && flight.covers(tick);
    }

    /// Once the tick `time` has been played. Until it is live, this is where it will then be.
    Vec2 originAt(double time) const;
    /// Units that a hit which travels with the boss has covered once the tick `time` has been played.
    double charged(double time) const;
    /// All the floor that such a hit will cross.
    Shape lane() const;

    /// `time` is in ticks, and may lie between two. Until the boss sets off, its shape is its lane.
    Shapes drawnShapes(double time) const { return shapes(time, 1); }
    Shapes hitShapes(double time) const { return shapes(time, hitScale); }
    /// The only one, unless it is scattered.
    Shape shape(double time, double scale = 1) const;
    /// Whether any of them holds this point, at `scale` times the width that is drawn.
    bool covers(Vec2 point, double time, double scale = 1) const;

    bool operator==(const Hazard&) const = default;

private:
    Shapes shapes(double time, double scale) const;
};

/// The oldest first.
using Hazards = std::vector<Hazard>;

} // namespace golem::duel
