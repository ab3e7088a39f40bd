#pragma once

#include "game/formats/exports/Drawing.h"

namespace golem::report {

/// Shares from 0 to 100% against a count or a time.
class Chart {
public:
    struct Axis {
        double first = 0;
        double last = 1;
        QString title;
    };

    /// `highest` is the share at the top.
    Chart(QSizeF size, const Axis& across, double highest = 1);

    QPointF at(double x, double share) const;
    /// `points` hold an x and a share.
    void curve(QList<QPointF> points, const QString& colour, bool dashed = false);
    /// A dot, with words for the pointer.
    void mark(QPointF point, const QString& colour, const QString& words, double radius = 3.5);
    Drawing& drawing() { return m_drawing; }

    QString element(const QString& description) const { return m_drawing.element(m_size, description); }

private:
    QSizeF m_size;
    QRectF m_area;
    Axis m_across;
    double m_highest;
    Drawing m_drawing;
};

} // namespace golem::report
