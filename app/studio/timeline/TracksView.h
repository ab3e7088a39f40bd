#pragma once

#include "app/studio/timeline/FightLanes.h"
#include "app/studio/timeline/LaneView.h"

namespace golem {

/// The Fight view: what happened, lane by lane. Dragging scrubs, and dragging with Shift sets the loop.
class TracksView : public LaneView {
    Q_OBJECT

public:
    TracksView(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    /// Only for a fight of that picture's rule set.
    template <typename Picture>
    Picture picture() const {
        return dynamic_cast<const LanesOf<Picture>&>(lanes()).picture(canvas());
    }
    QString detailsAt(QPointF point) const override;

private:
    void follow() override;
    void arrange() override;
    void paintLanes(QPainter& painter, const QRect& area) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    TracksCanvas canvas() const;
    /// Of the runner's fight, even before this view has heard that it was replaced.
    FightLanes& lanes() const;
    void fitScale(bool newFight);
    void scrubTo(Tick tick);
    Tick tickAt(double x) const;
    /// The far end of the loop, if the point is on the handle at its other end.
    std::optional<Tick> loopAnchorAt(QPointF point) const;

    mutable std::unique_ptr<FightLanes> m_lanes;
    mutable const RuleSet* m_ruleSet = nullptr; ///< Of those. Null when new ones are due.
    bool m_outdated = true;
    bool m_scrubbing = false;
    std::optional<Tick> m_loopAnchor; ///< The end that stays while the other is dragged.
    // As last drawn.
    std::optional<Span> m_loop;
    Tick m_position = 0;
    std::array<double, 4> m_readings{}; ///< The numbers in the gutter.
};

} // namespace golem
