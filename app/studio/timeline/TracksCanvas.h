#pragma once

#include "game/fight/FightTracks.h"
#include "game/fight/TimeScale.h"

#include <QRectF>

#include <cmath>

class QColor;
class QPainter;

namespace golem {

class Document;

/// What the Fight view's pictures of all rule sets share. Drawing skips whatever falls on a pixel that is
/// already taken, so a long fight costs little more than a short one.
struct TracksCanvas {
    /// The ticks that a part of the picture needs.
    struct Range {
        double first = 0;
        double last = 0;
    };

    const Document& document;
    const Fight& fight;
    const FightTracks& commonTracks;
    const TimeScale& scale;
    QRectF area;

    /// Clips the painter to the lanes. If nothing has been played, it says so and gives no range.
    std::optional<Range> beginLanes(QPainter& painter, const QRect& part) const;
    /// The bars that are still running end, for now, where the log does.
    void clipToLog(QPainter& painter) const;
    /// A name and a number in the gutter, centred on `y`.
    static void paintReading(QPainter& painter, double y, const QString& name, double value,
                             const QColor& colour);
    /// A cross for a hit, a tick for a blow avoided, and otherwise a diamond.
    static void paintBlow(QPainter& painter, QPointF at, EventType type, const QColor& colour);
    void paintHealth(QPainter& painter, const QRectF& lane, const std::vector<HealthPoint>& curve,
                     const QColor& colour, Range range) const;
    void paintEdits(QPainter& painter, const QRectF& lane, Range range) const;

    bool isOn(const QRectF& lane, QPointF point) const;
    const TrackBar* barAt(const std::vector<TrackBar>& bars, double x) const;
    /// The nearest within the pointer's reach, or null.
    template <typename Mark>
    const Mark* markAt(const std::vector<Mark>& marks, double x) const {
        constexpr double reach = 7; // Pixels.
        const std::span<const Mark> near = between(marks, scale.toTick(x - reach), scale.toTick(x + reach));
        const auto nearest = std::ranges::min_element(
            near, {}, [&](const Mark& mark) { return std::abs(scale.toX(mark.tick) - x); });
        return nearest == near.end() ? nullptr : &*nearest;
    }
    /// Within the log.
    Tick tickAt(double x) const { return Tick(std::clamp<double>(scale.toTick(x), 0, fight.length())); }
    /// What was edited there; empty if nothing was.
    QString editAt(double x) const;
    /// "at 0:02.900, tick 348"
    static QString momentText(Tick tick);
};

} // namespace golem
