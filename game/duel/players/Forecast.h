#pragma once

#include "game/duel/players/Telegraph.h"

#include <optional>
#include <utility>

namespace golem::playtest {

/// Where the hero means to be on each tick: at `from`, moving through `span`, and then at rest.
struct Course {
    Vec2 from;
    Span span;
    Vec2 step;                     ///< Units a tick, on a straight course.
    double wall = duel::unlimited; ///< The arena's radius, along which it slides.
    Vec2 centre;                   ///< Of one that circles.
    double degreesATick = 0;

    Vec2 at(Tick tick) const;
    /// Units a tick.
    double speed() const;
};

/// How the boss is seen to keep after the hero in its present attack.
struct Pursuit {
    Vec2 at;
    Vec2 aim{0, 1};
    Tick lock = longAgo; ///< It walks and turns until this tick.
    double speed = 0;    ///< Units a second.
    double stopDistance = 0;
    double turnRate = duel::unlimited; ///< Degrees a second. So is the next.
    double strikeTurnRate = 0;
    Tick strikeBegins = longAgo;
    /// What is left of an advance that stops at the hero. Marks are drawn as if it did not.
    Span lunge;
    double lungeStep = 0; ///< Units a tick.
    double bodyRadius = 0;
};

/// The blows that would meet the hero at about one time.
struct Contact {
    Span span;
    Defences defences;
    bool lingers = false;
    Tick settles = longAgo;               ///< Until this tick, moving only draws them along.
    const Telegraph* telegraph = nullptr; ///< The first of them.
};

/// What a person foresees by eye: whether the marks that they have noticed will meet them on a course.
class Forecast {
public:
    /// Forgets every mark.
    void begin(Tick now, const Pursuit& pursuit);
    /// The hero is safe from it until `sparedUntil`, as in a roll that is under way.
    void add(const Telegraph& telegraph, Tick sparedUntil = longAgo);

    bool empty() const { return m_marks.empty(); }
    /// Whether any still follows the hero, so that it needs another look.
    bool isUnsettled() const;
    /// When such a mark is next worth one: soon if it homes or turns, or else shortly before it locks.
    Tick nextLook() const;
    /// The end of the last harm that begins before `before`.
    Tick endOfHarm(Tick before) const;
    bool hasHarmFrom(Tick tick) const;

    std::optional<Contact> contact(const Course& course) const;
    /// Units between the course's end and all the floor that will be crossed by harm which begins before
    /// `before`. It is negative inside.
    double clearanceAtEnd(const Course& course, Tick before) const;

    /// How many times it has measured a mark since this was last asked.
    int takeLooks() const { return std::exchange(m_looks, 0); }

private:
    struct Mark {
        Telegraph telegraph;
        Span harm;
    };

    /// The boss's place and aim on a tick.
    struct Pursuer {
        Vec2 at;
        Vec2 aim;
        Tick tick = 0;
        double room = duel::unlimited; ///< Units that it can lunge before it meets the hero.
    };

    Pursuer atLock(const Course& course) const;
    void turnInStrike(Pursuer& pursuer, const Course& course, Tick until) const;
    Vec2 asDrawn(Vec2 spot, const Following& following, const Course& course, Pursuer& pursuer,
                 Tick tick) const;
    std::optional<Span> contactWith(const Mark& mark, const Course& course, Pursuer pursuer) const;

    Tick m_now = 0;
    Pursuit m_pursuit;
    Tick m_stride = 1; ///< Of the pursuit until it locks.
    Turn m_turn;       ///< In one such stride.
    Turn m_strikeTurn;
    std::vector<Mark> m_marks;
    mutable std::vector<Contact> m_touches; ///< Kept only to reuse its storage.
    mutable int m_looks = 0;
};

} // namespace golem::playtest
