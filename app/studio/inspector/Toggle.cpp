#include "app/studio/inspector/Toggle.h"

#include "app/common/style/Colours.h"

#include <QPainter>

namespace golem {

Toggle::Toggle() {
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(62, 22);
}

void Toggle::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isChecked() ? colours::text : colours::muted);
    painter.drawText(rect().adjusted(0, 0, -38, 0), Qt::AlignRight | Qt::AlignVCenter,
                     isChecked() ? tr("On") : tr("Off"));

    const QRectF track(width() - 31, 3, 30, 16);
    painter.setPen(hasFocus() ? QPen(colours::text) : QPen(Qt::NoPen));
    painter.setBrush(isChecked() ? colours::accent : colours::line);
    painter.drawRoundedRect(track, 8, 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? colours::text : colours::muted);
    painter.drawEllipse(QPointF(isChecked() ? track.right() - 8 : track.left() + 8, track.center().y()), 5.5,
                        5.5);
}

} // namespace golem
