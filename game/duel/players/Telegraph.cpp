#include "game/duel/players/Telegraph.h"

#include <algorithm>

namespace golem::playtest {
namespace {

double clearanceFrom(const Shape& shape, Vec2 spot) {
    const Vec2 offset = spot - shape.origin;
    const double ahead = dot(offset, shape.heading);
    const double aside = std::abs(dot(offset, rightOf(shape.heading)));
    if (shape.form == Shape::Form::Strip)
        return std::max({shape.inner - ahead, ahead - shape.outer, aside - shape.halfWidth});
    const double out = length(offset);
    const double radial =
        shape.inner > 0 ? std::max(shape.inner - out, out - shape.outer) : out - shape.outer;
    if (shape.form == Shape::Form::Ring || shape.edgeCosine <= distanceTolerance - 1)
        return radial;
    const double edgeSine = std::sqrt(std::max(1 - shape.edgeCosine * shape.edgeCosine, 0.0));
    const double pastEdge = aside * shape.edgeCosine - ahead * edgeSine;
    const bool apexIsNearest = ahead * shape.edgeCosine + aside * edgeSine < 0;
    return std::max(radial, apexIsNearest ? std::copysign(out, pastEdge) : pastEdge);
}

Span harmOf(const duel::Hazard& hazard, Tick now) {
    const Tick begin = std::max({now, hazard.impactTick(), hazard.landsAgain});
    if (hazard.cancelled || (hazard.landed && hazard.hit.every == duel::unset))
        return {begin, begin};
    return {begin, hazard.flight.end + (hazard.judgedOnce() || hazard.bursts() ? 1 : 0)};
}

} // namespace

void Defences::narrow(const Defences& other) {
    roll = roll && other.roll;
    block = block && other.block;
    parry = parry && other.parry;
    jumpHeight = std::max(jumpHeight, other.jumpHeight);
}

Telegraph::Telegraph(const duel::Hazard& drawn, Tick now, Following following)
    : m_drawn(drawn), m_following(following), m_harm(harmOf(drawn, now)), m_first(drawn.shape(m_harm.begin)),
      m_last(m_first) {
    if (m_harm.length() <= 1 || (drawn.hit.travel == duel::Travel::None && drawn.drifting.length() <= 0))
        return;
    m_last = drawn.shape(drawn.flight.end - 1);
    const bool grows =
        drawn.hit.travel == duel::Travel::Outward || drawn.hit.travel == duel::Travel::WithBoss;
    m_speed = (grows ? drawn.hit.speed * secondsPerTick : 0) + length(drawn.drift);
}

Defences Telegraph::defences() const {
    const duel::Hit& hit = m_drawn.hit;
    // Only a custom hit's mark shows that a roll is no use.
    return {hit.rollAvoids || !m_drawn.laidOut(), hit.blockable, hit.parryable,
            hit.jumpAvoids ? hit.height : duel::unlimited};
}

double Telegraph::clearance(Vec2 spot, Tick tick) const {
    if (isScattered()) {
        double nearestSquared = duel::unlimited;
        for (const Vec2 mark : m_drawn.spots)
            nearestSquared = std::min(nearestSquared, dot(spot - mark, spot - mark));
        return std::sqrt(nearestSquared) - m_drawn.hit.radius;
    }
    if (m_speed == 0 && tick < m_drawn.flight.end)
        return clearanceFrom(m_first, spot);
    // All of a tick's stride is judged, so that a fast shot cannot skip the hero.
    const double stride = m_drawn.hit.travel == duel::Travel::Ahead ? m_speed : 0;
    return clearanceFrom(m_harm.length() == 1 ? m_first : m_drawn.shape(tick), spot) - stride / 2;
}

double Telegraph::sweptClearance(Vec2 spot) const {
    const double atEnd = m_speed == 0 || m_drawn.bursts() ? clearance(spot, m_harm.end - 1) : duel::unlimited;
    if (m_speed == 0)
        return atEnd;
    Shape grown = m_first;
    grown.outer = m_last.outer;
    const Vec2 way = m_last.origin - m_first.origin;
    double least = std::min(atEnd, clearanceFrom(grown, spot));
    if (dot(way, way) == 0)
        return least;
    // It comes nearest as its origin, its middle or its tip passes.
    for (const double ahead : {0.0, grown.outer / 2, grown.outer}) {
        const double share = dot(spot - grown.origin - grown.heading * ahead, way) / dot(way, way);
        least = std::min(least, clearanceFrom(grown, spot - way * std::clamp(share, 0.0, 1.0)));
    }
    return least;
}

} // namespace golem::playtest
