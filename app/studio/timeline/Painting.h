#pragma once

#include <QPainter>

/// The marks and words that the timeline's views share.
namespace golem::timeline {

QColor faded(QColor colour, double opacity);

enum class Type : std::uint8_t { Small, Label, Heading };

/// Elided to fit, and centred from top to bottom.
void drawText(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour,
              Type type = Type::Small, Qt::Alignment alignment = Qt::AlignLeft);
double textWidth(const QString& text, Type type = Type::Small);

struct BarLook {
    QColor colour;
    QString name; ///< Each of these two is left out where it does not fit.
    QString length;
    bool selected = false;
};

/// `left` is where the lanes begin: a label stays in sight when its bar begins before that.
void drawBar(QPainter& painter, const QRectF& area, const BarLook& look, double left);
void drawArrowHead(QPainter& painter, QPointF tip, QPointF heading, double size, const QColor& colour);

/// What is being dragged and its value, beside `at` and within `room`.
void drawBubble(QPainter& painter, QPointF at, const QString& text, const QRectF& room);

QString percentText(double share);

} // namespace golem::timeline
