#include "game/duel/report/Chart.h"

#include "game/duel/report/Html.h"

namespace golem::report {
namespace {

/// A round whole number that gives at most `most` steps.
int stepFor(double span, double most) {
    for (const int step : {1, 2, 5, 10, 20, 30, 60})
        if (span / step <= most)
            return step;
    return 120;
}

} // namespace

Chart::Chart(QSizeF size, const Axis& across, double highest)
    : m_size(size), m_area(38, 18, size.width() - 50, size.height() - 54), m_across(across),
      m_highest(highest) {
    constexpr int bands = 4;
    for (int band = 0; band <= bands; ++band) {
        const double share = highest * band / bands;
        const double y = at(across.first, share).y();
        m_drawing.box({m_area.left(), y - 0.5, m_area.width(), 1}, paper::rule, band == 0 ? 1 : 0.55);
        m_drawing.text({m_area.left() - 8, y + 3.5}, percent(share), {10.5, paper::muted, "end"});
    }
    const int step = stepFor(across.last - across.first, m_area.width() / 44);
    for (int value = int(across.first); value <= across.last; value += step)
        m_drawing.text(at(value, 0) + QPointF(0, 16), QString::number(value), {10.5, paper::muted, "middle"});
    m_drawing.text({m_area.center().x(), size.height() - 4}, across.title, {10.5, paper::muted, "middle"});
}

QPointF Chart::at(double x, double share) const {
    return {m_area.left() + m_area.width() * (x - m_across.first) / (m_across.last - m_across.first),
            m_area.bottom() - m_area.height() * share / m_highest};
}

void Chart::curve(QList<QPointF> points, const QString& colour, bool dashed) {
    for (QPointF& point : points)
        point = at(point.x(), point.y());
    m_drawing.line(points, colour, dashed ? 1.4 : 2, dashed);
}

void Chart::mark(QPointF point, const QString& colour, const QString& words, double radius) {
    const QPointF centre = at(point.x(), point.y());
    m_drawing.dot(centre, radius, colour);
    m_drawing.tip({centre - QPointF(6, 6), QSizeF(12, 12)}, words);
}

} // namespace golem::report
