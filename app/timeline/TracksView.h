#pragma once

#include "app/timeline/LaneView.h"
#include "app/timeline/ThreefoldPicture.h"
#include "app/timeline/TracksPicture.h"

namespace golem {

/// The Fight view: what happened, lane by lane. Dragging scrubs, and dragging with Shift sets the loop.
class TracksView : public LaneView {
    Q_OBJECT

public:
    TracksView(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    /// Each is only for a fight of its own rule set.
    TracksPicture picture() const;
    ThreefoldPicture threefoldPicture() const;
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
    template <typename Use>
    auto withPicture(Use use) const;
    void fitScale(bool newFight);
    void scrubTo(Tick tick);
    Tick tickAt(double x) const;
    /// The far end of the loop, if the point is on the handle at its other end.
    std::optional<Tick> loopAnchorAt(QPointF point) const;

    FightTracks m_tracks;
    bool m_outdated = true;
    bool m_scrubbing = false;
    std::optional<Tick> m_loopAnchor; ///< The end that stays while the other is dragged.
    // As last drawn.
    std::optional<Span> m_loop;
    Tick m_position = 0;
    std::array<double, 4> m_readings{}; ///< The numbers in the gutter.
};

} // namespace golem
