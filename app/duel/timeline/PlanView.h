#pragma once

#include "app/duel/timeline/PlanLayout.h"
#include "app/studio/timeline/LaneView.h"
#include "game/duel/fields/Composing.h"

namespace golem {

class PatternDrag;

/// The boss's cycle to scale, a row for each stage, or for each attack of one that chooses. Dragging a bar's
/// end retimes it; dragging the rest of it moves its attack.
class PlanView : public LaneView {
    Q_OBJECT

public:
    PlanView(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    const PlanLayout& plan() const { return m_plan; }
    PatternDrag& patternDrag() const { return *m_patternDrag; }
    void setGhost(const std::optional<duel::Tuning>& ghost);
    QString detailsAt(QPointF point) const override;

signals:
    /// `slot` is an attack's place in the stage's loop.
    void playFromRequested(int stage, int slot);

private:
    struct Drag {
        int row = 0;
        std::size_t bar = 0;
        std::string path;
        double secondsBefore = 0;
        double pressX = 0;
        double offset = 0; ///< Pixels from the pointer to the edge.
        bool moved = false;
    };

    void follow() override;
    void arrange() override;
    void paintLanes(QPainter& painter, const QRect& area) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

    void outdate();
    void rebuild();
    void openRow(int row);
    void matchGhostRows();
    void showPlayhead();
    void hover(QPointF point);
    void endDrag();
    void nudge(int frames);
    void selectNeighbour(int direction);
    const PlanItem* edgeAt(QPointF point) const;

    PlanLayout m_plan;
    PatternDrag* m_patternDrag;
    std::optional<PatternPlace> m_pressedCaption; ///< It plays if it is let go without a drag.
    bool m_outdated = true;
    int m_stagePlayed = 0;
    bool m_stageChanged = false;
    QRectF m_skipped; ///< The part of the running windup that the boss's lost health has taken off.
    std::optional<PlanItem> m_hovered;
    std::optional<Drag> m_drag;
};

} // namespace golem
