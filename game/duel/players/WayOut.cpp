#include "game/duel/players/WayOut.h"

#include <algorithm>

namespace golem::playtest {
namespace {

constexpr double finestProbe = 0.2;  // Units.
constexpr double spareSeconds = 0.1; // Of walking, beyond a mark's edge.

class WayFinder {
public:
    WayFinder(const Observation& view, const Forecast& forecast, Tick start, Tick before)
        : m_view(view), m_forecast(forecast), m_start(start), m_before(before), m_stand(standing(view)),
          m_spare(view.hero().values.moveSpeed * spareSeconds),
          m_depth(-forecast.clearanceAtEnd(m_stand, before)),
          m_furthest(
              std::min(view.hero().values.moveSpeed * toSeconds(forecast.endOfHarm(before) - start) + m_spare,
                       2 * view.arenaRadius())) {}

    /// Each probe goes on by the depth that is left, since the edge can be no nearer.
    void follow(Vec2 heading) {
        const double room = std::min(m_furthest, roomBeforeBoss(m_view, m_stand.from, heading));
        for (double reach = 0, depth = m_depth;;) {
            reach += std::max({depth + 0.01, finestProbe, reach / 6});
            if (reach >= room)
                return;
            depth = -m_forecast.clearanceAtEnd(walk(heading, reach), m_before);
            if (depth < 0)
                return consider(heading, reach, room);
        }
    }

    bool canImprove() const { return m_depth < m_furthest; }

    std::optional<WayOut> best;

private:
    Course walk(Vec2 heading, double units) const {
        Course course = m_stand;
        course.span = {m_start, m_start + walkTicks(m_view, units)};
        course.step = heading * (m_view.hero().values.moveSpeed * secondsPerTick);
        return course;
    }

    void consider(Vec2 heading, double edge, double room) {
        const Course toEdge = walk(heading, edge);
        Course course = toEdge;
        for (const double beyond : {m_spare, m_spare / 2})
            if (const Course further = walk(heading, edge + beyond);
                (edge + beyond < room || room == m_furthest) &&
                m_forecast.clearanceAtEnd(further, m_before) > 0) {
                course = further;
                break;
            }
        const std::optional<Contact> met = m_forecast.contact(course);
        const bool inTime = !met || met->span.begin >= m_before;
        if (inTime || !best || (!best->inTime && toEdge.span.end < best->outBy))
            best = WayOut{heading, course.span, toEdge.span.end, inTime};
        // Only a clearly shorter way is worth more looking, or one that may be in time where this is not.
        m_furthest = std::min(m_furthest, inTime ? 0.85 * edge : 2 * edge + 2);
    }

    const Observation& m_view;
    const Forecast& m_forecast;
    Tick m_start;
    Tick m_before;
    Course m_stand;
    double m_spare;
    double m_depth;
    double m_furthest;
};

} // namespace

Course standing(const Observation& view) {
    const duel::Hero& hero = view.hero();
    Course course{.from = hero.position, .wall = view.arenaRadius()};
    if (const Tick left = hero.roll.end - view.now(); left > 0) {
        const Vec2 heading = direction(hero.rollStep, {0, 1});
        course.from +=
            heading * std::min(length(hero.rollStep) * left, roomBeforeBoss(view, hero.position, heading));
    }
    return course;
}

Course straight(const Observation& view, Vec2 heading, Span span) {
    Course course = standing(view);
    course.span = span;
    course.step = heading * (view.hero().values.moveSpeed * secondsPerTick);
    return course;
}

double roomBeforeBoss(const Observation& view, Vec2 from, Vec2 heading) {
    const Vec2 toBoss = view.bossAt() - from;
    const double ahead = dot(toBoss, heading);
    const double aside = dot(toBoss, rightOf(heading));
    // A glancing walk slides past, unless the touch would hurt.
    const double body = view.bossRadius() * (view.bodyHurts() ? 1.05 : 0.85);
    if (ahead <= distanceTolerance || std::abs(aside) >= body)
        return duel::unlimited;
    const double radius = std::max(body, view.bossRadius());
    return std::max(ahead - std::sqrt(radius * radius - aside * aside), 0.0);
}

std::optional<WayOut> wayOut(const Observation& view, const Forecast& forecast, Tick start, Tick before,
                             int handedness) {
    constexpr Tick ampleTime = toTicks(1.5);
    if (view.hero().values.moveSpeed <= 0)
        return {};
    const Vec2 back = -view.towardBoss();
    const Vec2 side = rightOf(-back) * handedness;
    WayFinder finder(view, forecast, start, before);
    const auto follow = [&](int point) {
        if (finder.canImprove())
            finder.follow(side * compass(point).x + back * compass(point).z);
    };
    // The likeliest come first, so that the rest are soon given up.
    for (const int point : {6, 0, 12, 2, 10, 4, 8, 22, 14, 20, 16, 18})
        follow(point);
    if ((!finder.best || !finder.best->inTime) && forecast.hasHarmFrom(start + ampleTime))
        for (int point = 1; point < compassPoints; point += 2)
            follow(point);
    return finder.best;
}

Input aroundHazards(const Observation& view, const Forecast& forecast, Input input, Tick before) {
    constexpr Tick probe = toTicks(0.15);
    if (!input.moving() || forecast.empty())
        return input;
    const Vec2 ahead = view.towardBoss();
    const Vec2 wanted = direction(rightOf(ahead) * input.right + ahead * input.forward, ahead);
    for (const double degrees : {0, 45, -45, 80, -80}) {
        const Vec2 heading = Turn::of(degrees)(wanted);
        const auto met = forecast.contact(straight(view, heading, {view.now(), view.now() + probe}));
        if (!met || met->span.begin >= before)
            return degrees == 0 ? input : walking(view, heading);
        // Only what stays on the floor is worth going round.
        if (degrees == 0 && !met->lingers)
            break;
    }
    return {};
}

} // namespace golem::playtest
