#pragma once

#include "game/duel/players/Lessons.h"

namespace golem::playtest {

/// How a person means to get past a blow, judged by eye and before any error of timing.
struct Response {
    Tactic tactic = Tactic::Stay;
    Span span;          ///< It begins with the press, or the first step. A guard is held through it.
    Vec2 heading;       ///< Of a walk or a roll. A circle goes to this side.
    bool timed = false; ///< It must wait for its moment, and so can be mistimed.
    Tick earliest = 0;  ///< The hero is able to begin it from this tick.
    Tick slack = 0;     ///< How much later a walk could begin.
    double odds = 0;    ///< That it works.
    double appeal = 0;  ///< The odds, weighed by experience and by what it costs.
};

/// All that a person weighs in choosing.
struct Judgement {
    const Observation& view;
    const Forecast& forecast;
    const Lessons& lessons;
    double timingError = 0; ///< Their own SD, in ticks.
    double hunger = 0;      ///< From 0 to 1: how long they have gone without hurting the boss.
    int handedness = 1;
};

/// The share of a timing error that shows in where a walk ends.
constexpr double stoppingError = 0.5;

/// The most appealing of all the tactics, against what will meet a hero who stays put.
Response bestResponse(const Judgement& judgement, const Contact& contact);

/// When nothing looks like reaching the hero: staying, unless that has kept failing against this attack.
Response precaution(const Judgement& judgement, bool mayStay);

/// A roll to one side as the blow comes, whether or not a roll is any use. With no roll, a guard.
Response reflexResponse(const Judgement& judgement, const Contact& contact);

/// Where a walk, a circle or a flight takes the hero from now on.
Course courseOf(const Observation& view, const Response& response);

} // namespace golem::playtest
