#include "app/duel/looks/ClipScrubber.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/studio/timeline/Painting.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace golem {
namespace {

// Pixels.
constexpr double sideMargin = 8;
constexpr double barTop = 8;
constexpr double barHeight = 26;
constexpr double textHeight = 17;
constexpr double grabReach = 8;

constexpr double markStep = 0.01; // Seconds.

} // namespace

ClipScrubber::ClipScrubber() {
    setObjectName("scrubber");
    setAccessibleName(tr("The clip and its marks"));
    setToolTip(tr("Drag a mark to where the blow begins or ends. Up and Down choose a mark, and Left and "
                  "Right move it."));
    setFixedHeight(int(barTop + barHeight + 2 * textHeight + 10));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void ClipScrubber::showClip(double seconds, const std::optional<AttackClip>& played,
                            const QStringList& rates) {
    m_seconds = seconds;
    m_played = played;
    m_rates = rates;
    if (!played)
        m_mark.reset();
    update();
}

void ClipScrubber::showPlayhead(double seconds) {
    m_playhead = seconds;
    update();
}

double ClipScrubber::xOf(double seconds) const {
    return sideMargin + (width() - 2 * sideMargin) * seconds / std::max(m_seconds, markStep);
}

void ClipScrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole(sideMargin, barTop, width() - 2 * sideMargin, barHeight);
    painter.fillRect(whole, colours::well);
    const std::array names{tr("Windup"), tr("Blow"), tr("Recovery")};
    for (std::size_t part = 0; m_played && part < names.size(); ++part) {
        const QColor colour = colours::of(Phase(part));
        const double end = xOf(m_played->marks[part]);
        timeline::drawBar(painter,
                          {QPointF(xOf(m_played->beginOf(part)), barTop), QPointF(end, whole.bottom())},
                          {colour, names[part]}, 0);
        // In even columns, since a blow's own bar is too narrow for words.
        const double column = whole.width() / double(names.size());
        const QRectF line(sideMargin + column * double(part), whole.bottom() + 8, column, textHeight);
        timeline::drawText(painter, line,
                           tr("%1: %2 s").arg(names[part], localNumber(m_played->lengthOf(part), 2)), colour,
                           timeline::Type::Label);
        timeline::drawText(painter, line.translated(0, textHeight), m_rates.value(qsizetype(part)),
                           colours::text, timeline::Type::Label);
    }
    for (std::size_t mark = 0; m_played && mark < names.size(); ++mark) {
        painter.setPen(colours::well);
        painter.setBrush(m_mark == mark && hasFocus() ? colours::accent : colours::text);
        painter.drawRoundedRect(QRectF(xOf(m_played->marks[mark]) - 3.5, barTop - 3, 7, barHeight + 6), 3, 3);
    }
    if (!m_played)
        timeline::drawText(painter, {sideMargin, whole.bottom() + 8, whole.width(), textHeight},
                           m_seconds > 0 ? tr("%1 s").arg(localNumber(m_seconds, 2)) : QString(),
                           colours::muted, timeline::Type::Label);
    painter.setPen(QPen(colours::opening, 1.5));
    painter.drawLine(QLineF(xOf(m_playhead), 0, xOf(m_playhead), whole.bottom() + 4));
}

void ClipScrubber::mousePressEvent(QMouseEvent* event) {
    m_mark = markNear(event->position().x());
    emit grabbed();
    if (m_mark) // A click alone does not move it.
        emit scrubbed(m_played.value().marks[*m_mark]);
    else
        mouseMoveEvent(event);
}

void ClipScrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        return setCursor(markNear(event->position().x()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    moveTo(m_seconds * (event->position().x() - sideMargin) / (width() - 2 * sideMargin));
}

void ClipScrubber::mouseReleaseEvent(QMouseEvent* /*event*/) {
    emit released();
}

void ClipScrubber::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const double present = m_mark ? m_played.value().marks[*m_mark] : m_playhead;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveTo(present + (key == Qt::Key_Left ? -markStep : markStep));
    } else if (m_played && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        m_mark = m_mark ? (*m_mark + (key == Qt::Key_Down ? 1 : markPaths.size() - 1)) % markPaths.size() : 0;
        emit scrubbed(m_played->marks[*m_mark]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// Of marks that lie together, the one that can move toward the pointer.
std::optional<std::size_t> ClipScrubber::markNear(double x) const {
    std::optional<std::size_t> nearest;
    double least = grabReach;
    for (std::size_t mark = 0; m_played && mark < markPaths.size(); ++mark) {
        const double offset = x - xOf(m_played->marks[mark]);
        if (std::abs(offset) < least || (std::abs(offset) == least && offset > 0)) {
            least = std::abs(offset);
            nearest = mark;
        }
    }
    return nearest;
}

void ClipScrubber::moveTo(double seconds) {
    seconds = std::clamp(std::round(seconds * 100) / 100, 0.0, m_seconds);
    if (m_mark && m_played) {
        AttackClip moved = *m_played;
        seconds = std::clamp(seconds, moved.beginOf(*m_mark),
                             *m_mark + 1 < markPaths.size() ? moved.marks[*m_mark + 1] : m_seconds);
        moved.marks[*m_mark] = seconds;
        emit markMoved(moved);
    }
    emit scrubbed(seconds);
}

} // namespace golem
