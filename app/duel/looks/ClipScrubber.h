#pragma once

#include "app/duel/looks/ClipPlan.h"

#include <QWidget>

namespace golem {

/// A clip's length as a bar with a playhead. For an attack, it has the three parts and their marks, which are
/// dragged.
class ClipScrubber : public QWidget {
    Q_OBJECT

public:
    ClipScrubber();

    /// `played` is absent for a clip that is no attack's. `rates` are written under its parts.
    void showClip(double seconds, const std::optional<AttackClip>& played, const QStringList& rates);
    void showPlayhead(double seconds);
    /// The pixel of a moment.
    double xOf(double seconds) const;

signals:
    /// Seconds into the clip, for as long as the bar or a mark is held, and on an arrow key.
    void scrubbed(double seconds);
    void markMoved(const golem::AttackClip& played);
    void grabbed();
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<std::size_t> markNear(double x) const;
    void moveTo(double seconds);

    double m_seconds = 0;
    double m_playhead = 0;
    std::optional<AttackClip> m_played;
    QStringList m_rates;
    std::optional<std::size_t> m_mark; ///< The one that is held, or that the keys move.
};

} // namespace golem
