#pragma once

#include "game/fight/TimeScale.h"

#include <QAbstractScrollArea>
#include <QPixmap>

#include <optional>

namespace golem {

class Document;
class FightRunner;

/// Lanes under a ruler, with zoom, pan and a playhead. They are kept as a picture, so that a moving playhead
/// costs two thin strips a frame.
class LaneView : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr int gutter = 104; ///< Pixels for the lanes' names.
    static constexpr int rulerHeight = 20;

    const TimeScale& scale() const { return m_scale; }
    /// Around the playhead if it is in sight.
    void zoom(double factor);
    void showAll();
    /// Plain text for the tooltip at a point of the viewport; empty if nothing is there.
    virtual QString detailsAt(QPointF point) const = 0;

protected:
    LaneView(Document& document, FightRunner& runner, QWidget* parent);

    /// Catches up with the document and the fight. It is called only while the view is visible.
    virtual void follow() = 0;
    /// The scale, the size or the scroll position changed.
    virtual void arrange() = 0;
    /// The painter is clipped to `area`.
    virtual void paintLanes(QPainter& painter, const QRect& area) const = 0;

    void followIfVisible();
    void setScale(const TimeScale& scale);
    void setLanesHeight(int pixels);
    /// The viewport below the ruler, moved up by what is scrolled away.
    QRectF lanesArea() const;
    void invalidate(const QRect& area);
    void invalidate() { invalidate(viewport()->rect()); }
    /// A line at `tick`, from `top` to `bottom` in pixels; no tick hides it.
    void setPlayhead(std::optional<double> tick, int top = 0, int bottom = 0);

    bool viewportEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// A press that a subclass passes on pans the view.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    Document& m_document;
    FightRunner& m_runner;

private:
    void scrollContentsBy(int dx, int dy) override;
    void redraw(const QRect& area);
    void paintRuler(QPainter& painter, const QRect& area) const;

    TimeScale m_scale;
    QPixmap m_picture;
    QRect m_stale;
    QRect m_playhead; ///< One pixel wide, or null.
    std::optional<double> m_panFrom;
};

} // namespace golem
