#include "app/duel/fairness/Plot.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/duel/fairness/FigureText.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QScatterSeries>
#include <QTimer>
#include <QToolTip>

#include <algorithm>

namespace golem {

Plot::Axis Plot::Axis::ofShares() {
    return {-0.06, 1.06, {{0, percent(0)}, {0.5, percent(0.5)}, {1, percent(1)}}};
}

Plot::Axis Plot::Axis::ofCounts(int first, int last) {
    const double margin = std::max(0.3, (last - first) * 0.04);
    const int step = last - first <= 6 ? 1 : last - first <= 12 ? 2 : 5;
    Axis axis{first - margin, last + margin, {}};
    for (int count = first; count <= last; ++count)
        if (count % step == 0)
            axis.labels.emplace_back(count, QString::number(count));
    return axis;
}

Plot::Plot(const QString& name) {
    setAccessibleName(name);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(150, 90);
    viewport()->setMouseTracking(true);
    chart()->legend()->hide();
    chart()->setBackgroundBrush(colours::well);
    chart()->setBackgroundRoundness(5);
    chart()->setMargins({2, 6, 8, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
}

void Plot::reset(const Axis& across, const Axis& up) {
    m_marks.clear();
    // A resting pointer gets the new figure, once the marks are back and laid out.
    QTimer::singleShot(50, this, [this] {
        if (underMouse())
            pointAt(QCursor::pos());
    });
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    addAxis(across, Qt::AlignBottom);
    addAxis(up, Qt::AlignLeft);
}

void Plot::line(const QList<QPointF>& points, const QColor& colour, double width, Qt::PenStyle style) {
    auto* series = new QLineSeries;
    series->setPen(QPen(colour, width, style, Qt::FlatCap, Qt::RoundJoin));
    series->append(points);
    add(series);
}

void Plot::dots(const QList<QPointF>& points, const QColor& colour, double size) {
    auto* series = new QScatterSeries;
    series->setPen(QPen(colour, 1));
    series->setBrush(colour);
    series->setMarkerSize(size);
    series->append(points);
    add(series);
}

void Plot::squares(const QList<QPointF>& points, const QColor& colour) {
    auto* series = new QScatterSeries;
    series->setMarkerShape(QScatterSeries::MarkerShapeRectangle);
    series->setPen(QPen(colours::text, 1.5));
    series->setBrush(colour);
    series->setMarkerSize(8);
    series->append(points);
    add(series);
}

QPoint Plot::placeOf(QPointF value) const {
    return mapFromScene(chart()->mapToScene(chart()->mapToPosition(value)));
}

bool Plot::viewportEvent(QEvent* event) {
    // The scene has no tip of its own, so it would take ours away as soon as the pointer rests.
    return event->type() == QEvent::ToolTip || QChartView::viewportEvent(event);
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    pointAt(event->globalPosition().toPoint());
}

void Plot::pointAt(QPoint global) {
    const Mark* near = markNear(viewport()->mapFromGlobal(global));
    viewport()->setCursor(near && near->open ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(global, near ? toolTipText(near->tip) : QString(), this);
}

void Plot::mousePressEvent(QMouseEvent* event) {
    const Mark* near = markNear(event->position().toPoint());
    if (near && near->open && event->button() == Qt::LeftButton) {
        const std::function<void()> open = near->open; // A copy: it may redraw the plot.
        open();
    }
}

void Plot::addAxis(const Axis& axis, Qt::Alignment side) {
    auto* drawn = new QCategoryAxis;
    QFont small = font();
    small.setPixelSize(10);
    drawn->setLabelsFont(small);
    drawn->setLabelsColor(colours::muted);
    drawn->setTruncateLabels(false);
    drawn->setGridLineColor(colours::raised);
    drawn->setLineVisible(false);
    drawn->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    drawn->setStartValue(axis.low);
    for (const auto& [value, label] : axis.labels)
        drawn->append(label.toHtmlEscaped(), value);
    drawn->setRange(axis.low, axis.high);
    chart()->addAxis(drawn, side);
}

void Plot::add(QAbstractSeries* series) {
    chart()->addSeries(series);
    for (QAbstractAxis* axis : chart()->axes())
        series->attachAxis(axis);
}

const Plot::Mark* Plot::markNear(QPoint place) const {
    const Mark* nearest = nullptr;
    int least = 20; // Pixels.
    for (const Mark& mark : m_marks) {
        QPoint at = placeOf(mark.at);
        if (mark.bar)
            at.setX(std::min(at.x(), place.x()));
        // Among equals the later one, which is drawn on top.
        if (const int distance = (at - place).manhattanLength(); distance <= least) {
            least = distance;
            nearest = &mark;
        }
    }
    return nearest;
}

} // namespace golem
