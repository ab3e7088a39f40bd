#include "app/studio/inspector/ValueSlider.h"

#include "app/common/style/Colours.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace golem {
namespace {

constexpr double inset = 7; ///< Pixels at each end, for the handle.

} // namespace

ValueSlider::ValueSlider(const QColor& colour, QWidget* parent) : QWidget(parent), m_colour(colour) {
    setMinimumSize(32, 22);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void ValueSlider::showShare(double share, std::optional<double> mark) {
    if (share == m_share && mark == m_mark)
        return;
    m_share = share;
    m_mark = mark;
    update();
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    m_held = true;
    m_lastX = event->position().x();
    emit grabbed();
    // Taking hold of the handle changes nothing; a press elsewhere brings it there.
    const bool onHandle = std::abs(m_lastX - xOf(m_share)) <= inset;
    m_dragShare = onHandle ? m_share : (m_lastX - inset) / (width() - 2 * inset);
    if (!onHandle)
        emit moved(std::clamp(m_dragShare, 0.0, 1.0));
    update();
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event) {
    const double pixels = event->position().x() - std::exchange(m_lastX, event->position().x());
    if (!m_held || pixels == 0)
        return;
    const double pace = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    m_dragShare += pace * pixels / (width() - 2 * inset);
    emit moved(std::clamp(m_dragShare, 0.0, 1.0));
}

void ValueSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        letGo();
}

void ValueSlider::hideEvent(QHideEvent*) {
    letGo();
}

void ValueSlider::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = height() / 2.0;
    const auto track = [&](double share, const QColor& colour) {
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(inset, y), QPointF(xOf(share), y));
    };
    track(1, colours::line);
    track(m_share, m_colour);
    if (m_mark)
        painter.fillRect(QRectF(xOf(*m_mark) - 1, y - 6, 2, 12), colours::changed);
    const double radius = m_held || underMouse() ? 6.5 : 5.5;
    painter.setPen(QPen(colours::panel, 1.5));
    painter.setBrush(colours::text);
    painter.drawEllipse(QPointF(xOf(m_share), y), radius, radius);
}

double ValueSlider::xOf(double share) const {
    return inset + std::clamp(share, 0.0, 1.0) * (width() - 2 * inset);
}

void ValueSlider::letGo() {
    if (std::exchange(m_held, false))
        emit released();
    update();
}

} // namespace golem
