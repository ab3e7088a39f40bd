#include "app/studio/timeline/LaneView.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/studio/timeline/Painting.h"
#include "app/studio/timeline/TransportBar.h"
#include "game/fight/models/FightRunner.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace golem {
namespace {

using namespace timeline;

constexpr int margin = 8; // Pixels at each end of the time axis.
constexpr int playheadReach = 6;
constexpr double keyZoom = 1.5;

} // namespace

LaneView::LaneView(Document& document, FightRunner& runner, QWidget* parent)
    : QAbstractScrollArea(parent), m_document(document), m_runner(runner) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(14);
    connect(&runner, &FightRunner::moved, this, &LaneView::followIfVisible);
    connect(&document, &Document::timeUnitChanged, this, [this] { invalidate(); });
    connect(&document, &Document::selectionChanged, this, [this] { invalidate(); });
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        TimeScale scale = m_scale;
        scale.show(horizontalScrollBar()->sliderPosition(), scale.last() - scale.first());
        setScale(scale);
    });
}

void LaneView::zoom(double factor) {
    TimeScale scale = m_scale;
    scale.zoom(factor, m_playhead.isNull() ? (gutter + viewport()->width()) / 2 : m_playhead.x());
    setScale(scale);
}

void LaneView::showAll() {
    TimeScale scale = m_scale;
    scale.showAll();
    setScale(scale);
}

void LaneView::followIfVisible() {
    if (isVisible())
        follow();
}

void LaneView::setScale(const TimeScale& scale) {
    if (scale == m_scale)
        return;
    m_scale = scale;
    const double shown = scale.last() - scale.first();
    horizontalScrollBar()->setRange(0, int(scale.extent() - shown));
    horizontalScrollBar()->setPageStep(int(shown));
    horizontalScrollBar()->setValue(int(scale.first()));
    arrange();
    invalidate();
}

void LaneView::setLanesHeight(int pixels) {
    const int room = viewport()->height() - rulerHeight;
    verticalScrollBar()->setRange(0, std::max(pixels - room, 0));
    verticalScrollBar()->setPageStep(room);
}

QRectF LaneView::lanesArea() const {
    return QRectF(0, rulerHeight - verticalScrollBar()->value(), viewport()->width(),
                  viewport()->height() - rulerHeight);
}

void LaneView::invalidate(const QRect& area) {
    m_stale |= area;
    viewport()->update(area);
}

void LaneView::setPlayhead(std::optional<double> tick, int top, int bottom) {
    const bool inSight = tick && *tick >= m_scale.first() && *tick <= m_scale.last();
    top = std::max(top, rulerHeight);
    const QRect line =
        inSight ? QRect(qRound(m_scale.toX(*tick)), top, 1, std::max(bottom - top, 0)) : QRect();
    if (line == m_playhead)
        return;
    for (const QRect& changed : {m_playhead, line})
        if (!changed.isNull())
            viewport()->update(changed.x() - playheadReach, 0, 2 * playheadReach + 1, viewport()->height());
    m_playhead = line;
}

bool LaneView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString details = detailsAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       details.isEmpty() ? details : "<nobr>" + toolTipText(details) + "</nobr>", viewport());
    return true;
}

void LaneView::showEvent(QShowEvent* /*event*/) {
    follow();
}

void LaneView::resizeEvent(QResizeEvent* /*event*/) {
    m_scale.setPixels(gutter + margin, viewport()->width() - gutter - 2 * margin);
    arrange();
    invalidate();
}

void LaneView::scrollContentsBy(int /*dx*/, int dy) {
    if (dy == 0)
        return;
    arrange();
    invalidate();
}

void LaneView::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = viewport()->size() * devicePixelRatio(); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_stale = viewport()->rect();
    }
    if (!m_stale.isEmpty())
        redraw(std::exchange(m_stale, {}));
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_picture);
    if (m_playhead.isNull())
        return;
    painter.fillRect(m_playhead.adjusted(-1, 0, 1, 0), faded(colours::well, 0.5));
    painter.fillRect(m_playhead, colours::text);
    painter.setRenderHint(QPainter::Antialiasing);
    drawArrowHead(painter, {m_playhead.x() + 0.5, rulerHeight + 1}, {0, 1}, 8, colours::text);
}

void LaneView::redraw(const QRect& area) {
    QPainter painter(&m_picture);
    painter.setClipRect(area);
    painter.fillRect(area, colours::well);
    painter.fillRect(0, 0, gutter, height(), colours::panel);
    paintRuler(painter, area);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLanes(painter, area);
}

void LaneView::paintRuler(QPainter& painter, const QRect& area) const {
    constexpr double labelWidth = 64;
    const bool inFrames = m_document.timeUnit() == TimeUnit::Frames;
    const double step = inFrames ? m_scale.framesStep(labelWidth, m_document.playable().frameRate())
                                 : m_scale.secondsStep(labelWidth);
    const bool asClock = !inFrames && m_scale.last() > 90 * ticksPerSecond;
    painter.fillRect(0, 0, width(), rulerHeight, colours::panel);
    painter.fillRect(0, rulerHeight - 1, width(), 1, colours::line);
    const double half = step / 2;
    const double first = std::max(m_scale.first(), m_scale.toTick(area.left() - labelWidth));
    const double last = m_scale.toTick(area.right() + 1);
    for (auto mark = qint64(std::ceil(first / half)); double(mark) * half <= last; ++mark) {
        const double tick = double(mark) * half;
        const int x = qRound(m_scale.toX(tick));
        const bool labelled = mark % 2 == 0;
        painter.fillRect(x, labelled ? 5 : rulerHeight - 5, 1, labelled ? rulerHeight - 5 : 5, colours::line);
        painter.fillRect(x, rulerHeight, 1, height(), faded(colours::line, labelled ? 0.45 : 0.18));
        const QString label =
            asClock ? clockText(tick, step < ticksPerSecond ? 2 : 0) : m_document.timeText(toSeconds(tick));
        if (labelled && x + 5 + textWidth(label) < viewport()->width())
            drawText(painter, QRectF(x + 4, 1, labelWidth, rulerHeight - 2), label, colours::muted);
    }
}

void LaneView::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < gutter) {
        QCoreApplication::sendEvent(verticalScrollBar(), event);
        return;
    }
    const QPoint turn = event->angleDelta();
    TimeScale scale = m_scale;
    if (event->modifiers() & Qt::ShiftModifier || std::abs(turn.x()) > std::abs(turn.y()))
        scale.pan((turn.x() + turn.y()) / 2.0);
    else
        scale.zoom(std::pow(1.25, turn.y() / 120.0), event->position().x());
    setScale(scale);
}

void LaneView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        zoom(keyZoom);
    else if (event->key() == Qt::Key_Minus)
        zoom(1 / keyZoom);
    else if (event->key() == Qt::Key_0)
        showAll();
    else
        event->ignore();
}

void LaneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton)
        m_panFrom = event->position().x();
}

void LaneView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_panFrom)
        return;
    TimeScale scale = m_scale;
    scale.pan(event->position().x() - *std::exchange(m_panFrom, event->position().x()));
    setScale(scale);
}

void LaneView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_panFrom.reset();
}

} // namespace golem
