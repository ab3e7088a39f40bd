#include "app/studio/timeline/TracksCanvas.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/studio/timeline/LaneView.h"
#include "app/studio/timeline/Painting.h"
#include "app/studio/timeline/TransportBar.h"

namespace golem {
namespace {

using namespace timeline;

constexpr int gutter = LaneView::gutter;

} // namespace

std::optional<TracksCanvas::Range> TracksCanvas::beginLanes(QPainter& painter, const QRect& part) const {
    constexpr double markReach = 30; // Pixels that a mark and its label may cover.
    painter.setClipRect(part.intersected(painter.window().adjusted(gutter, 0, 0, 0)), Qt::IntersectClip);
    if (!commonTracks.heroHealth.empty())
        return Range{scale.toTick(part.left() - markReach),
                     std::min<double>(scale.toTick(part.right() + markReach), fight.length())};
    drawText(painter, area.adjusted(gutter, 0, 0, 0),
             QObject::tr("Play a fight, or open a replay, and it appears here."), colours::muted,
             Type::Heading, Qt::AlignHCenter);
    return {};
}

void TracksCanvas::clipToLog(QPainter& painter) const {
    painter.setClipRect(
        QRectF(0, 0, std::clamp(scale.toX(fight.length()), 0.0, area.width()), painter.window().height())
            .toRect(),
        Qt::IntersectClip);
}

void TracksCanvas::paintReading(QPainter& painter, double y, const QString& name, double value,
                                const QColor& colour) {
    const QRectF line(12, y - 7, gutter - 20, 14);
    const QString number = localNumber(value, value < 1000 ? 1 : 0);
    drawText(painter, line.adjusted(0, 0, -textWidth(number, Type::Label) - 2, 0), name, colour);
    drawText(painter, line, number, colours::text, Type::Label, Qt::AlignRight);
}

void TracksCanvas::paintBlow(QPainter& painter, QPointF at, EventType type, const QColor& colour) {
    const bool hit = type == EventType::Hit || type == EventType::HeroHit;
    painter.setPen(QPen(colour, hit ? 2.2 : 1.5, Qt::SolidLine, Qt::RoundCap));
    if (hit) {
        painter.drawLine(at + QPointF(-3.5, -3.5), at + QPointF(3.5, 3.5));
        painter.drawLine(at + QPointF(-3.5, 3.5), at + QPointF(3.5, -3.5));
    } else if (type == EventType::Evade || type == EventType::HeroMissed) {
        painter.drawPolyline(QPolygonF({at + QPointF(-3.5, 0), at + QPointF(-1, 3), at + QPointF(3.5, -3)}));
    } else if (type == EventType::Heal) {
        painter.drawLine(at + QPointF(-3.5, 0), at + QPointF(3.5, 0));
        painter.drawLine(at + QPointF(0, -3.5), at + QPointF(0, 3.5));
    } else if (type == EventType::Block || type == EventType::Parry) {
        painter.setBrush(type == EventType::Parry ? colour : colours::well);
        painter.drawPolygon(QPolygonF({at + QPointF(-3.5, -4), at + QPointF(3.5, -4), at + QPointF(3, 1.5),
                                       at + QPointF(0, 4.5), at + QPointF(-3, 1.5)}));
    } else {
        painter.setBrush(type == EventType::SwordGlance ? colours::well : colour);
        painter.drawPolygon(
            QPolygonF({at + QPointF(-3, 0), at + QPointF(0, -4), at + QPointF(3, 0), at + QPointF(0, 4)}));
    }
}

void TracksCanvas::paintHealth(QPainter& painter, const QRectF& lane, const std::vector<HealthPoint>& curve,
                               const QColor& colour, Range range) const {
    const auto [first, last] = range;
    // Two full bars would hide each other.
    const QRectF strip = lane.adjusted(0, &curve == &commonTracks.heroHealth ? 5 : 2, 0, 0);
    const auto yOf = [&](double share) { return qRound(strip.bottom() - share * strip.height()); };
    int x = qRound(scale.toX(std::max(first, 0.0)));
    int y = yOf(pointAt(curve, first).share);
    const auto runTo = [&](double tick, int nextY) {
        const int nextX = qRound(scale.toX(tick));
        if (nextX <= x && nextY == y)
            return;
        painter.fillRect(x, y, nextX - x, int(strip.bottom()) - y,
                         faded(colour, &curve == &commonTracks.heroHealth ? 0.06 : 0.03));
        painter.fillRect(x, y - 1, nextX - x, 2, colour);
        if (nextY != y)
            painter.fillRect(nextX - 1, std::min(y, nextY) - 1, 2, std::abs(nextY - y) + 2, colour);
        x = nextX;
        y = nextY;
    };
    for (const HealthPoint& point : between(curve, first, last))
        runTo(point.tick, yOf(point.share));
    if (last > first)
        runTo(last, y);
}

void TracksCanvas::paintEdits(QPainter& painter, const QRectF& lane, Range range) const {
    for (const Revision& edit : between(fight.log().revisions, std::max(range.first, 1.0), range.last)) {
        const QPointF top(std::round(scale.toX(edit.tick)) + 0.5, lane.top());
        painter.fillRect(QRectF(top.x() - 0.5, top.y(), 1, lane.height()), faded(colours::changed, 0.5));
        drawArrowHead(painter, top + QPointF(0, 5), {0, 1}, 6, colours::changed);
    }
}

bool TracksCanvas::isOn(const QRectF& lane, QPointF point) const {
    return lane.adjusted(gutter, -2, 0, 1).contains(point) && !commonTracks.heroHealth.empty();
}

const TrackBar* TracksCanvas::barAt(const std::vector<TrackBar>& bars, double x) const {
    const std::span<const TrackBar> found = between(bars, scale.toTick(x), scale.toTick(x));
    return found.empty() || scale.toTick(x) > fight.length() ? nullptr : &found.front();
}

QString TracksCanvas::editAt(double x) const {
    const Revision* edit = markAt(fight.log().revisions, x);
    if (!edit || edit->tick == 0)
        return {};
    const Preset& before = (edit - 1)->preset;
    constexpr int mostListed = 6;
    QStringList lines{QObject::tr("Edited %1").arg(momentText(edit->tick))};
    for (const Slot& slot : edit->preset.editableSlots()) {
        const Value* old = before.find(slot.path());
        const Value& now = edit->preset.at(slot.path());
        if ((old && *old == now) || lines.size() > mostListed)
            continue;
        lines << fieldTitle(edit->preset, slot.path());
        if (std::holds_alternative<double>(now) && std::get_if<double>(old))
            lines.last() +=
                QString(": %1 → %2 %3")
                    .arg(localNumber(std::get<double>(*old), 3), localNumber(std::get<double>(now), 3),
                         QString::fromStdString(std::string(unitName(slot.field->unit))));
    }
    return lines.join('\n');
}

QString TracksCanvas::momentText(Tick tick) {
    return QObject::tr("at %1, tick %2").arg(clockText(tick)).arg(tick);
}

} // namespace golem
