#pragma once

#include <QChartView>

#include <functional>
#include <vector>

namespace golem {

/// A small chart whose points explain themselves under the pointer, and can be clicked. All text is plain.
class Plot : public QChartView {
public:
    struct Axis {
        double low = 0;
        double high = 1;
        std::vector<std::pair<double, QString>> labels; ///< Rising.

        static Axis ofShares();
        static Axis ofCounts(int first, int last);
    };

    struct Mark {
        QPointF at;
        QString tip;
        std::function<void()> open; ///< Null if a click does nothing.
        bool bar = false;           ///< It reaches back to x = 0.
    };

    explicit Plot(const QString& name);

    /// Empties it.
    void reset(const Axis& across, const Axis& up);
    void line(const QList<QPointF>& points, const QColor& colour, double width = 2,
              Qt::PenStyle style = Qt::SolidLine);
    void dots(const QList<QPointF>& points, const QColor& colour, double size = 6);
    /// A person's own results, which stand out from any prediction.
    void squares(const QList<QPointF>& points, const QColor& colour);
    void mark(Mark mark) { m_marks.push_back(std::move(mark)); }

    const std::vector<Mark>& marks() const { return m_marks; }
    QPoint placeOf(QPointF value) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void pointAt(QPoint global);
    void addAxis(const Axis& axis, Qt::Alignment side);
    void add(QAbstractSeries* series);
    const Mark* markNear(QPoint place) const;

    std::vector<Mark> m_marks;
};

} // namespace golem
