#pragma once

#include "app/duel/moves/EditDrag.h"
#include "app/duel/moves/Move.h"
#include "game/duel/rules/Hazard.h"

#include <QWidget>

namespace golem {

/// A custom attack from above, with the boss facing right. The selected hit has handles that move and size
/// it.
class MoveFloor : public QWidget {
    Q_OBJECT

public:
    struct Handle {
        Vec2 at;
        std::string path;
        /// The values that put it at this point of the floor.
        std::function<playtest::Changes(Vec2 to)> edit;
    };

    MoveFloor(Document& document, const Move& move);

    /// The move has changed.
    void rebuild();
    std::vector<Handle> handles() const;
    QPointF pointOf(Vec2 spot) const;

signals:
    void dummyMoved(double distance);

private:
    QSize sizeHint() const override { return {300, 160}; }
    QSize minimumSizeHint() const override { return {120, 60}; }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void fit();
    void endDrag();
    void paintGrid(QPainter& painter) const;
    void paintHazard(QPainter& painter, const duel::Hazard& hazard) const;
    void paintFighters(QPainter& painter) const;
    int selectedHit() const;
    Vec2 spotAt(QPointF point) const;
    QPainterPath outlineOf(const Shape& shape) const;
    std::optional<Handle> handleAt(QPointF point) const;
    bool isOnDummy(QPointF point) const;

    Document& m_document;
    const Move& m_move;
    duel::Hazards m_hazards; ///< As the rules lay them out, for a boss that stands at the centre.
    duel::Hazards m_plain;   ///< One for each hit, without its copies and their fan.
    EditDrag m_drag;
    bool m_walksFirst = false; ///< It is drawn where it starts.
    bool m_draggingDummy = false;
    QPointF m_pointer;
    QPointF m_bossPoint;
    double m_pixelsPerUnit = 10;
};

} // namespace golem
