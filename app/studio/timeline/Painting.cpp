#include "app/studio/timeline/Painting.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"

#include <QApplication>

namespace golem::timeline {
namespace {

QFont fontFor(Type type) {
    QFont font = QApplication::font();
    font.setPixelSize(type == Type::Heading ? 11 : 10);
    font.setWeight(type == Type::Small ? QFont::Normal : QFont::DemiBold);
    return font;
}

QColor overWell(const QColor& colour, float share) {
    const QColor& well = colours::well;
    return QColor::fromRgbF(std::lerp(well.redF(), colour.redF(), share),
                            std::lerp(well.greenF(), colour.greenF(), share),
                            std::lerp(well.blueF(), colour.blueF(), share));
}

void drawBarLabels(QPainter& painter, QRectF room, const BarLook& look) {
    const double nameWidth = look.name.isEmpty() ? 0 : textWidth(look.name, Type::Label) + 1;
    const double lengthWidth = textWidth(look.length) + 1;
    const QColor lengthColour = look.colour.lighter(135);
    if (nameWidth > room.width()) {
        if (lengthWidth <= room.width())
            drawText(painter, room, look.length, lengthColour);
        return;
    }
    if (room.height() >= 30 && nameWidth > 0 && lengthWidth <= room.width()) {
        drawText(painter, room.translated(0, -6.5), look.name, colours::text, Type::Label);
        drawText(painter, room.translated(0, 6.5), look.length, lengthColour);
        return;
    }
    drawText(painter, room, look.name, colours::text, Type::Label);
    room.setLeft(room.left() + (nameWidth > 0 ? nameWidth + 5 : 0));
    if (lengthWidth <= room.width())
        drawText(painter, room, look.length, lengthColour);
}

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(float(opacity));
    return colour;
}

void drawText(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, Type type,
              Qt::Alignment alignment) {
    const QFont font = fontFor(type);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
}

double textWidth(const QString& text, Type type) {
    return QFontMetricsF(fontFor(type)).horizontalAdvance(text);
}

void drawBar(QPainter& painter, const QRectF& area, const BarLook& look, double left) {
    if (area.width() < 5) {
        painter.fillRect(QRect(qRound(area.left()), qRound(area.top()), std::max(qRound(area.width()) - 1, 1),
                               qRound(area.height())),
                         look.selected ? look.colour.lighter(140) : overWell(look.colour, 0.75F));
        return;
    }
    // A bar that is zoomed far out of sight would be slow to fill.
    const QRectF seen =
        area.intersected({left - 8, area.top(), painter.window().width() + 16.0, area.height()});
    if (seen.isEmpty())
        return;
    const QRectF body = QRectF(seen.toRect()).adjusted(0.5, 0.5, -1.5, -0.5);
    painter.setPen(look.selected ? colours::text : overWell(look.colour, 0.85F));
    painter.setBrush(overWell(look.colour, look.selected ? 0.5F : 0.33F));
    painter.drawRoundedRect(body, 3, 3);
    const double padding = body.width() < 60 ? 3 : 6;
    const double textLeft = std::max(body.left(), left) + padding;
    if (body.right() - textLeft > 9 && body.height() >= 10)
        drawBarLabels(painter, {textLeft, body.top(), body.right() - textLeft - 1, body.height()}, look);
}

void drawArrowHead(QPainter& painter, QPointF tip, QPointF heading, double size, const QColor& colour) {
    const QPointF base = tip - heading * size;
    const QPointF across = QPointF(-heading.y(), heading.x()) * size * 0.58;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, base + across, base - across}));
}

void drawBubble(QPainter& painter, QPointF at, const QString& text, const QRectF& room) {
    QRectF bubble(at + QPointF(12, -24), QSizeF(textWidth(text, Type::Label) + 14, 18));
    bubble.moveRight(std::min(bubble.right(), room.right() - 2));
    bubble.moveTopLeft({std::max(bubble.left(), room.left()),
                        std::max(std::min(bubble.top(), room.bottom() - 20), room.top())});
    painter.setPen(colours::well);
    painter.setBrush(colours::text);
    painter.drawRoundedRect(bubble, 5, 5);
    drawText(painter, bubble, text, colours::well, Type::Label, Qt::AlignHCenter);
}

QString percentText(double share) {
    return localNumber(share * 100, 1) + " %";
}

} // namespace golem::timeline
