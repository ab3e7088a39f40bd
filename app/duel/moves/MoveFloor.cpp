#include "app/duel/moves/MoveFloor.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/moves/MoveHandles.h"
#include "app/studio/timeline/Painting.h"
#include "game/duel/analysis/Rehearsal.h"
#include "game/duel/rules/Step.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QtMath>

namespace golem {
namespace {

using namespace timeline;

constexpr double handleReach = 7; // Pixels.

duel::Hazards laidOut(Rehearsal rehearsal, bool withCopies) {
    duel::AttackTuning& attack = rehearsal.tuning.attacks.front();
    attack.moveSpeed = 0;
    attack.windupSeconds = 1; // So that none is over by the first tick.
    for (duel::Hit& hit : attack.hits)
        hit.copies = withCopies ? hit.copies : 1;
    Events events;
    stepUnwatched(rehearsal.world, rehearsal.tuning, {}, events);
    return rehearsal.world.hazards;
}

/// A ring is shown at its furthest, within reason.
Shape shapeToShow(const duel::Hazard& hazard, bool atEnd) {
    Shape shape = hazard.drawnShapes(atEnd || hazard.hit.form == duel::Form::Ring ? hazard.flight.end - 1
                                                                                  : hazard.flight.begin)[0];
    if (hazard.hit.form == duel::Form::Ring) {
        shape.outer = std::min(shape.outer, 12.0);
        shape.inner = std::max(shape.outer - hazard.hit.width, 0.0);
    }
    return shape;
}

} // namespace

MoveFloor::MoveFloor(Document& document, const Move& move)
    : m_document(document), m_move(move), m_drag(document) {
    setAccessibleName(tr("The attack from above"));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
}

void MoveFloor::rebuild() {
    const duel::BossTuning& boss = m_document.tuning<duel::Tuning>().boss;
    const double speed =
        m_move.values.moveSpeed == duel::unlimited ? boss.moveSpeed : m_move.values.moveSpeed;
    m_walksFirst = speed > 0 && m_move.dummyDistance > std::max(boss.stopDistance, boss.bodyRadius) &&
                   toTicks(m_move.values.windupSeconds) > m_move.values.lockOn;
    const Rehearsal rehearsal =
        Rehearsal::asTyped(m_document.tuning<duel::Tuning>(), m_move.index, m_move.dummyDistance);
    m_hazards = laidOut(rehearsal, true);
    m_plain = laidOut(rehearsal, false);
    if (!m_drag.active() && !m_draggingDummy)
        fit();
    update();
}

void MoveFloor::fit() {
    constexpr double margin = 16; // Pixels.
    m_bossPoint = {};
    m_pixelsPerUnit = 1;
    const double body = m_document.tuning<duel::Tuning>().boss.bodyRadius;
    QRectF all(QPointF(std::min(m_move.values.advance.distance, 0.0) - body, -body),
               QPointF(std::max(m_move.values.advance.distance + body, m_move.dummyDistance + 1), body));
    for (const duel::Hazard& hazard : m_hazards)
        all |= outlineOf(shapeToShow(hazard, false)).boundingRect();
    for (const duel::Hazard& plain : m_plain)
        for (const Handle& handle : handlesOfHit(m_move, plain))
            all |= QRectF(pointOf(handle.at), QSizeF(0.01, 0.01));
    m_pixelsPerUnit = std::clamp(
        std::min((width() - 2 * margin) / all.width(), (height() - 2 * margin) / all.height()), 0.2, 36.0);
    m_bossPoint = QRectF(rect()).center() - all.center() * m_pixelsPerUnit;
}

QPointF MoveFloor::pointOf(Vec2 spot) const {
    return m_bossPoint + QPointF(dot(spot, rehearsedAim), dot(spot, rightOf(rehearsedAim))) * m_pixelsPerUnit;
}

Vec2 MoveFloor::spotAt(QPointF point) const {
    const QPointF units = (point - m_bossPoint) / m_pixelsPerUnit;
    return rehearsedAim * units.x() + rightOf(rehearsedAim) * units.y();
}

QPainterPath MoveFloor::outlineOf(const Shape& shape) const {
    constexpr int steps = 48;
    const Vec2 heading = direction(shape.heading, rehearsedAim);
    QPolygonF outline;
    if (shape.form == Shape::Form::Strip) {
        const Vec2 side = rightOf(heading) * shape.halfWidth;
        const Vec2 end = shape.origin + heading * shape.outer;
        outline << pointOf(shape.origin - side) << pointOf(shape.origin + side) << pointOf(end + side)
                << pointOf(end - side);
    } else {
        const double half = qRadiansToDegrees(std::acos(std::clamp(shape.edgeCosine, -1.0, 1.0)));
        const auto addRim = [&](double radius, double from) {
            for (int step = 0; step <= steps; ++step)
                outline << pointOf(shape.origin +
                                   Turn::of(std::lerp(from, -from, double(step) / steps))(heading) * radius);
        };
        addRim(shape.outer, -half);
        if (shape.inner > 0 || half < 180)
            addRim(shape.inner, half);
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

int MoveFloor::selectedHit() const {
    return std::max(m_move.hitWith(m_document.selection()), m_plain.empty() ? -1 : 0);
}

std::vector<MoveFloor::Handle> MoveFloor::handles() const {
    std::vector<Handle> all;
    if (const int hit = selectedHit();
        hit >= 0 && hit < std::ssize(m_plain) && hit < m_move.values.hits.size())
        all = handlesOfHit(m_move, m_plain[hit]);
    if (m_move.values.advance.distance != 0)
        all.push_back(handleOfAdvance(m_move));
    return all;
}

std::optional<MoveFloor::Handle> MoveFloor::handleAt(QPointF point) const {
    std::optional<Handle> nearest;
    double least = handleReach;
    for (const Handle& handle : handles())
        if (const double away = QLineF(pointOf(handle.at), point).length(); away <= least) {
            least = away;
            nearest = handle;
        }
    return nearest;
}

bool MoveFloor::isOnDummy(QPointF point) const {
    return QLineF(pointOf(rehearsedAim * m_move.dummyDistance), point).length() <= handleReach;
}

void MoveFloor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::well);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGrid(painter);
    for (const bool selected : {false, true})
        for (const duel::Hazard& hazard : m_hazards)
            if ((hazard.part == selectedHit()) == selected)
                paintHazard(painter, hazard);
    paintFighters(painter);
    for (const Handle& handle : handles()) {
        painter.setPen(colours::well);
        painter.setBrush(handle.path == m_document.selection() ? colours::accent : colours::text);
        const QRectF square(pointOf(handle.at) - QPointF(3.5, 3.5), QSizeF(7, 7));
        handle.path.ends_with(".angle") ? painter.drawEllipse(square) : painter.drawRect(square);
    }
    if (m_drag.active() || m_draggingDummy)
        drawBubble(painter, m_pointer,
                   m_draggingDummy ? tr("Dummy at %1 units").arg(localNumber(m_move.dummyDistance, 1))
                                   : m_drag.caption(),
                   rect());
}

void MoveFloor::paintGrid(QPainter& painter) const {
    const int units = m_pixelsPerUnit >= 12 ? 1 : m_pixelsPerUnit >= 2.5 ? 5 : 50;
    const double pitch = units * m_pixelsPerUnit;
    for (double x = std::fmod(m_bossPoint.x(), pitch); x < width(); x += pitch)
        painter.fillRect(QRectF(std::round(x), 0, 1, height()), faded(colours::line, 0.35));
    for (double y = std::fmod(m_bossPoint.y(), pitch); y < height(); y += pitch)
        painter.fillRect(QRectF(0, std::round(y), width(), 1), faded(colours::line, 0.35));
    painter.fillRect(0, 0, 1, height(), colours::line);
    drawText(painter, QRectF(6, height() - 16, width() - 12, 14),
             (units == 1 ? tr("A square is 1 unit") : tr("A square is %1 units").arg(units)) +
                 (m_walksFirst ? tr(". The boss walks in first") : QString()),
             colours::faint);
}

void MoveFloor::paintHazard(QPainter& painter, const duel::Hazard& hazard) const {
    const bool selected = hazard.part == selectedHit();
    const Shape first = shapeToShow(hazard, false);
    const Shape last = shapeToShow(hazard, true);
    const QColor line = faded(colours::hit, selected ? 1 : 0.45);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(colours::hit, selected ? 0.6 : 0.25), 1, Qt::DashLine));
    if (last.origin != first.origin) {
        painter.drawLine(pointOf(first.origin), pointOf(last.origin));
        painter.drawPath(outlineOf(hazard.hit.burst > 0 ? Shape::disc(last.origin, hazard.hit.burst) : last));
    } else if (Shape swept = first; swept.inner > 0) {
        swept.inner = 0;
        painter.drawPath(outlineOf(swept));
    }
    painter.setPen(line);
    painter.setBrush(faded(colours::hit, (selected ? 0.26 : 0.08) /
                                             std::sqrt(hazard.hit.spacing == 0 ? hazard.hit.copies : 1)));
    painter.drawPath(outlineOf(first));
}

void MoveFloor::paintFighters(QPainter& painter) const {
    const double body = m_document.tuning<duel::Tuning>().boss.bodyRadius * m_pixelsPerUnit;
    const QPointF end = pointOf(rehearsedAim * m_move.values.advance.distance);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(colours::boss, 0.7), 1, Qt::DashLine));
    if (m_move.values.advance.distance != 0) {
        painter.drawLine(m_bossPoint, end);
        painter.drawEllipse(end, body, body);
    }
    painter.setPen(colours::boss);
    painter.setBrush(faded(colours::boss, 0.3));
    painter.drawEllipse(m_bossPoint, body, body);
    drawArrowHead(painter, m_bossPoint + QPointF(body * 0.85, 0), {1, 0}, std::min(body * 0.45, 8.0),
                  colours::boss);
    const QPointF dummy = pointOf(rehearsedAim * m_move.dummyDistance);
    painter.setPen(colours::well);
    painter.setBrush(colours::hero);
    painter.drawEllipse(dummy, 4.5, 4.5);
    drawText(painter, QRectF(dummy + QPointF(-30, -20), QSizeF(60, 13)), tr("dummy"), colours::hero,
             Type::Small, Qt::AlignHCenter);
}

void MoveFloor::resizeEvent(QResizeEvent* /*event*/) {
    if (m_move.index != noAttack && std::ssize(m_plain) == m_move.values.hits.size())
        fit();
}

void MoveFloor::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    m_pointer = event->position();
    std::optional<Handle> handle = handleAt(m_pointer);
    m_draggingDummy = !handle && isOnDummy(m_pointer);
    // A shape is moved by any part of it: the selected one, where several overlap.
    for (const bool selected : {true, false})
        for (const duel::Hazard& hazard : m_hazards)
            if (!handle && !m_draggingDummy && (hazard.part == selectedHit()) == selected &&
                outlineOf(shapeToShow(hazard, false)).contains(m_pointer))
                handle = handlesOfHit(m_move, m_plain[hazard.part]).front();
    if (handle)
        m_drag.begin(handle->path, m_pointer, [this, held = *handle](QPointF moved) {
            return held.edit(spotAt(pointOf(held.at) + moved));
        });
    update();
}

void MoveFloor::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    const duel::Tuning& tuning = m_document.tuning<duel::Tuning>();
    if (m_draggingDummy) {
        emit dummyMoved(std::clamp(std::round(dot(spotAt(m_pointer), rehearsedAim) * 10) / 10,
                                   tuning.boss.bodyRadius, tuning.arenaRadius));
    } else if (m_drag.active()) {
        m_drag.moveTo(m_pointer);
        update();
    } else {
        const std::optional<Handle> handle = handleAt(m_pointer);
        setCursor(handle || isOnDummy(m_pointer) ? Qt::OpenHandCursor : Qt::ArrowCursor);
        setToolTip(
            toolTipText(handle ? tr("Drag to change %1.").arg(fieldTitle(m_document.playable(), handle->path))
                               : tr("Drag a shape to move it, or the dummy to try another distance.")));
    }
}

void MoveFloor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag();
}

void MoveFloor::focusOutEvent(QFocusEvent* /*event*/) {
    endDrag();
}

void MoveFloor::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Escape && m_drag.active());
    if (event->isAccepted()) {
        m_drag.cancel();
        endDrag();
    }
}

void MoveFloor::endDrag() {
    m_drag.end();
    m_draggingDummy = false;
    resizeEvent(nullptr);
    update();
}

} // namespace golem
