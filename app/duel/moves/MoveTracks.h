#pragma once

#include "app/duel/moves/EditDrag.h"
#include "app/duel/moves/MoveBars.h"
#include "app/studio/timeline/LaneView.h"
#include "game/duel/analysis/AttackWindows.h"

#include <QTimer>

namespace golem {

/// A custom attack in time: bars that are dragged, over lanes that show which answers get through all of it.
class MoveTracks : public LaneView {
    Q_OBJECT

public:
    MoveTracks(Document& document, FightRunner& runner, const Move& move);

    /// The move has changed.
    void rebuild();
    const MoveBars& bars() const { return m_bars; }
    const AttackWindows& answers() const { return m_answers; }
    QRectF areaOf(const MoveBar& bar) const { return areaOf(bar.track, bar.span); }
    QString detailsAt(QPointF point) const override;

private:
    void follow() override;
    void arrange() override;
    void paintLanes(QPainter& painter, const QRect& area) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void paintAnswers(QPainter& painter) const;
    void findAnswers();
    void endDrag();
    /// The lanes of answers are the tracks after the last of the bars'.
    QRectF areaOf(int track, Span span) const;
    int trackAt(QPointF point) const;
    const MoveBar* barAt(QPointF point) const;
    const TimeGrip* gripAt(QPointF point) const;

    const Move& m_move;
    MoveBars m_bars;
    std::vector<Answer> m_lanes;
    AttackWindows m_answers;
    bool m_answersAreSlow = false; ///< Then they wait for a pause in a drag.
    QTimer m_pause;
    EditDrag m_drag;
    QPointF m_pointer;
    double m_trackHeight = 0;
};

} // namespace golem
