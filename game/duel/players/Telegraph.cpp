#include "game/duel/players/Telegraph.h"

#include <algorithm>

namespace golem::playtest {
namespace {

/// Most things take longer than this to pass, so a search in such strides finds them cheaply.
constexpr Tick coarseStride = 6;
/// How far into a long strike the eye follows it.
constexpr Tick foresight = toTicks(4);

bool anyContains(const duel::Shapes& shapes, Vec2 spot) {
    return std::ranges::any_of(shapes, [&](const Shape& shape) { return shape.contains(spot); });
}

/// Whether a hit that moves in a straight line could touch this spot on its way.
bool passesNear(const duel::Hazard& hazard, Span ticks, Vec2 spot) {
    const duel::Hit& hit = hazard.hit;
    const Vec2 start = hazard.originAt(ticks.begin);
    const Vec2 way = hazard.originAt(ticks.end) - start;
    const double share = std::clamp(dot(spot - start, way) / std::max(dot(way, way), 1e-12), 0.0, 1.0);
    const double reach = hit.form == duel::Form::Box ? hit.length + hit.width : hit.radius;
    return within(spot, start + way * share, std::max(reach, hit.burst));
}

} // namespace

Telegraph::Telegraph(const duel::Hazard& drawn, Tick followsUntil)
    : m_drawn(drawn), m_followsUntil(followsUntil),
      m_harm(drawn.judgedOnce() ? Span{drawn.flight.end, drawn.flight.end + 1}
                                : Span{drawn.flight.begin, drawn.flight.end + (drawn.bursts() ? 1 : 0)}),
      m_firstShapes(drawn.drawnShapes(m_harm.begin)),
      m_travels(m_harm.length() > 1 && drawn.drawnShapes(m_harm.end - 1) != m_firstShapes) {}

std::optional<double> Telegraph::height() const {
    return m_drawn.hit.jumpAvoids ? m_drawn.hit.height : std::optional<double>();
}

std::optional<Span> Telegraph::contact(Vec2 spot, Tick from) const {
    const Tick first = std::max(from, m_harm.begin);
    const Span ahead{first, std::min(m_harm.end, first + foresight)};
    if (m_drawn.landed && m_drawn.laidOut() && !lingers())
        return {};
    if (!m_travels)
        return ahead.length() > 0 && anyContains(m_firstShapes, spot) ? ahead : std::optional<Span>();
    if (m_drawn.laidOut() && m_drawn.hit.form != duel::Form::Ring && !passesNear(m_drawn, ahead, spot))
        return {};
    for (const Tick stride : {coarseStride, 1})
        for (Tick tick = ahead.begin; tick < ahead.end; tick += stride) {
            if (!covers(spot, tick))
                continue;
            Span run{tick, tick + 1};
            while (run.begin > ahead.begin && covers(spot, run.begin - 1))
                --run.begin;
            while (run.end < ahead.end && covers(spot, run.end))
                ++run.end;
            return run;
        }
    return {};
}

bool Telegraph::covers(Vec2 spot, Tick tick) const {
    return m_drawn.covers(spot, tick);
}

} // namespace golem::playtest
