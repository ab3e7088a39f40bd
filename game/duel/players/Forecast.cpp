#include "game/duel/players/Forecast.h"

#include <algorithm>
#include <numbers>

namespace golem::playtest {
namespace {

using Way = Following::Way;

constexpr double radiansADegree = std::numbers::pi / 180;
constexpr double hairsBreadth = 0.04;     // Units. Nobody trusts a smaller miss.
constexpr Tick foresight = toTicks(6);    // How far into a long harm the eye follows it.
constexpr Tick oneMoment = toTicks(0.15); // Blows this near together need one answer.
constexpr Tick strikeStride = toTicks(0.05);

Turn turnIn(Tick ticks, double degreesASecond) {
    return Turn::of(std::min(degreesASecond * toSeconds(ticks), 180.0));
}

} // namespace

Vec2 Course::at(Tick tick) const {
    const double ticks = std::clamp(tick + 1 - span.begin, 0, span.length());
    if (degreesATick == 0)
        return limited(from + step * ticks, wall);
    return limited(centre + Turn::of(std::fmod(degreesATick * ticks, 360))(from - centre), wall);
}

double Course::speed() const {
    return degreesATick == 0 ? length(step)
                             : std::abs(degreesATick) * radiansADegree * distance(from, centre);
}

void Forecast::begin(Tick now, const Pursuit& pursuit) {
    constexpr int mostStrides = 8;
    constexpr Tick shortestStride = toTicks(0.1);
    m_now = now;
    m_pursuit = pursuit;
    m_marks.clear();
    m_stride = std::max(shortestStride, (pursuit.lock - now) / mostStrides + 1);
    m_turn = pursuit.turnRate == duel::unlimited ? Turn{-1, 0} : turnIn(m_stride, pursuit.turnRate);
    m_strikeTurn = turnIn(strikeStride, pursuit.strikeTurnRate);
}

void Forecast::add(const Telegraph& telegraph, Tick sparedUntil) {
    m_looks += 4;
    const Tick begin = std::max(telegraph.harm().begin, sparedUntil);
    if (begin < telegraph.harm().end)
        m_marks.push_back({telegraph, {begin, std::min(telegraph.harm().end, begin + foresight)}});
}

bool Forecast::isUnsettled() const {
    return std::ranges::any_of(m_marks, [&](const Mark& mark) {
        return mark.telegraph.following().until > m_now || mark.telegraph.homes() ||
               (m_pursuit.lunge.length() > 0 && mark.telegraph.following().carriedUntil > m_now);
    });
}

Tick Forecast::nextLook() const {
    constexpr Tick timeToAct = toTicks(0.5);
    const auto isPlain = [&](const Mark& mark) {
        return !mark.telegraph.homes() && mark.telegraph.following().until <= m_pursuit.lock;
    };
    return std::ranges::all_of(m_marks, isPlain) ? m_pursuit.lock - timeToAct : m_now;
}

Tick Forecast::endOfHarm(Tick before) const {
    Tick end = m_now;
    for (const Mark& mark : m_marks)
        if (mark.harm.begin < before)
            end = std::max(end, mark.harm.end);
    return end;
}

bool Forecast::hasHarmFrom(Tick tick) const {
    return std::ranges::any_of(m_marks, [tick](const Mark& mark) { return mark.harm.begin >= tick; });
}

Forecast::Pursuer Forecast::atLock(const Course& course) const {
    Pursuer pursuer{m_pursuit.at, m_pursuit.aim, m_now};
    while (pursuer.tick < m_pursuit.lock) {
        // One that turns at once heads straight for a hero who stands, so that takes one stride.
        const bool simple = m_pursuit.turnRate == duel::unlimited && !course.span.covers(pursuer.tick);
        const Tick until = !simple                            ? pursuer.tick + m_stride
                           : pursuer.tick < course.span.begin ? course.span.begin
                                                              : m_pursuit.lock;
        const Tick ticks = std::min(until, m_pursuit.lock) - pursuer.tick;
        pursuer.tick += ticks;
        const Vec2 offset = course.at(pursuer.tick - 1) - pursuer.at;
        const double apart = length(offset);
        const Vec2 toward = apart > distanceTolerance ? offset / apart : pursuer.aim;
        pursuer.at +=
            toward * std::clamp(apart - m_pursuit.stopDistance, 0.0, m_pursuit.speed * toSeconds(ticks));
        pursuer.aim = turnedToward(pursuer.aim, toward, m_turn);
    }
    pursuer.tick = std::max(pursuer.tick, m_pursuit.strikeBegins);
    if (const Span lunge = m_pursuit.lunge; lunge.length() > 0) {
        const double body = m_pursuit.bodyRadius;
        const double ticksAway = (distance(course.at(lunge.begin), pursuer.at) - body) / m_pursuit.lungeStep;
        const Vec2 offset =
            course.at(lunge.begin + Tick(std::min<double>(ticksAway, lunge.length()))) - pursuer.at;
        if (const double aside = dot(offset, rightOf(pursuer.aim));
            std::abs(aside) < body && dot(offset, pursuer.aim) > 0)
            pursuer.room = std::max(dot(offset, pursuer.aim) - std::sqrt(body * body - aside * aside), 0.0);
    }
    return pursuer;
}

void Forecast::turnInStrike(Pursuer& pursuer, const Course& course, Tick until) const {
    for (; m_pursuit.strikeTurnRate > 0 && pursuer.tick < until; pursuer.tick += strikeStride, ++m_looks)
        pursuer.aim = turnedToward(pursuer.aim, direction(course.at(pursuer.tick) - pursuer.at, pursuer.aim),
                                   m_strikeTurn);
}

/// Where `spot` lies on the mark as it is drawn now, once the mark has followed the hero until `tick`.
Vec2 Forecast::asDrawn(Vec2 spot, const Following& following, const Course& course, Pursuer& pursuer,
                       Tick tick) const {
    ++m_looks;
    if (pursuer.room != duel::unlimited) {
        const Span lunge = m_pursuit.lunge;
        const Tick ticks =
            std::clamp(std::min(tick, following.carriedUntil) + 1 - lunge.begin, 0, lunge.length());
        spot += pursuer.aim * std::max(m_pursuit.lungeStep * ticks - pursuer.room, 0.0);
    }
    if (following.until <= m_now)
        return spot;
    if (following.way == Way::OnHero)
        return spot - course.at(following.until);
    turnInStrike(pursuer, course, std::min(tick, following.until));
    const Vec2 offset = spot - pursuer.at;
    return m_pursuit.at + m_pursuit.aim * dot(offset, pursuer.aim) +
           rightOf(m_pursuit.aim) * dot(offset, rightOf(pursuer.aim));
}

/// It skips ahead by as many ticks as the gap could not close in.
std::optional<Span> Forecast::contactWith(const Mark& mark, const Course& course, Pursuer pursuer) const {
    const Following& following = mark.telegraph.following();
    const double pace = course.speed();
    std::optional<Span> touch;
    for (Tick tick = mark.harm.begin; tick < mark.harm.end;) {
        const Vec2 spot = course.at(tick);
        const double gap =
            mark.telegraph.clearance(asDrawn(spot, following, course, pursuer, tick), tick) - hairsBreadth;
        if (gap <= 0 && !touch)
            touch = {tick, mark.harm.end};
        if (gap > 0 && touch)
            return Span{touch->begin, tick};
        double closing = mark.telegraph.speed() + (tick < course.span.end ? pace : 0);
        if (tick < following.until)
            closing +=
                m_pursuit.strikeTurnRate * radiansADegree * secondsPerTick * distance(spot, pursuer.at);
        // The last tick is always tried, since a shot may burst on it.
        const Tick left = mark.harm.end - 1 - tick;
        tick += std::max(std::abs(gap) < closing * left ? Tick(std::abs(gap) / closing) : left, 1);
    }
    return touch;
}

std::optional<Contact> Forecast::contact(const Course& course) const {
    const Pursuer pursuer = atLock(course);
    m_touches.clear();
    for (const Mark& mark : m_marks)
        if (const std::optional<Span> touch = contactWith(mark, course, pursuer)) {
            const Following& following = mark.telegraph.following();
            const Tick settles =
                following.way == Way::WithBoss ? std::min(following.until, m_pursuit.lock) : following.until;
            m_touches.push_back(
                {*touch, mark.telegraph.defences(), mark.telegraph.lingers(), settles, &mark.telegraph});
        }
    if (m_touches.empty())
        return {};
    std::ranges::sort(m_touches, {},
                      [](const Contact& touch) { return std::pair(touch.span.begin, touch.telegraph); });
    Contact first = m_touches.front();
    for (const Contact& touch : m_touches) {
        if (touch.span.begin > first.span.end + oneMoment)
            break;
        first.span.end = std::max(first.span.end, touch.span.end);
        first.defences.narrow(touch.defences);
        first.lingers = first.lingers || touch.lingers;
    }
    return first;
}

double Forecast::clearanceAtEnd(const Course& course, Tick before) const {
    const Pursuer locked = atLock(course);
    const Vec2 end = course.at(course.span.end);
    double least = duel::unlimited;
    for (const Mark& mark : m_marks)
        if (Pursuer pursuer = locked; mark.harm.begin < before)
            least = std::min(least, mark.telegraph.sweptClearance(asDrawn(end, mark.telegraph.following(),
                                                                          course, pursuer, mark.harm.end)));
    return least - hairsBreadth;
}

} // namespace golem::playtest
