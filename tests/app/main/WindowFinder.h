#pragma once

#include "tests/app/main/Player.h"

#include <QMouseEvent>
#include <QScreen>
#include <QWindow>

namespace golem::test {

/// Finds where a window is on the screen, which Wayland does not tell it. The mouse visits a grid of points
/// and makes a small step at each. The step's size names the point, so a window that sees one knows its
/// place.
class WindowFinder : public QObject {
public:
    explicit WindowFinder(QWindow& window) : m_screen(window.screen()->size()) {
        window.installEventFilter(this);
    }

    /// Of the window's top left corner. Some of the window must be uncovered.
    std::optional<QPoint> find() {
        const int columns = m_screen.width() / spacing;
        const int points = columns * (m_screen.height() / spacing);
        int visited = 0;
        const bool found = eventually([&] {
            QStringList moves;
            for (int column = 0; column < columns && !m_origin; ++column) {
                const QPoint step(column + 1, visited++ % points / columns + 1);
                for (const QPoint at : {pointOf(step), pointOf(step) + step})
                    moves << QString("mousemove %1 %2").arg(at.x()).arg(at.y());
            }
            if (!m_origin)
                xdotool(moves.join(' '));
            return m_origin.has_value();
        });
        return found ? m_origin : std::nullopt;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Leave)
            m_last.reset();
        if (event->type() != QEvent::MouseMove)
            return false;
        const QPoint at = static_cast<QMouseEvent*>(event)->pos();
        if (m_last && QRect(1, 1, spacing / 3, spacing / 3).contains(at - *m_last))
            m_origin = pointOf(at - *m_last) - *m_last;
        m_last = at;
        return false;
    }

private:
    static constexpr int spacing = 70; // Pixels.

    static QPoint pointOf(QPoint step) { return step * spacing - QPoint(spacing, spacing) / 2; }

    QSize m_screen;
    std::optional<QPoint> m_last;
    std::optional<QPoint> m_origin;
};

} // namespace golem::test
