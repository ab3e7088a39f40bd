#pragma once

#include "game/duel/fields/Composing.h"

#include <QWidget>

class QAbstractScrollArea;

namespace golem {

class Document;
struct PlanItem;
struct PlanLayout;

/// An attack being carried over the Plan view: it shows what a drop would do, and then does it.
/// Points are in the view's viewport, which it covers.
class PatternDrag : public QWidget {
    Q_OBJECT

public:
    PatternDrag(Document& document, const PlanLayout& plan, QAbstractScrollArea& view);

    /// The entry of a pattern that an item belongs to. A finisher, a stun and a heading belong to none.
    std::optional<PatternPlace> entryOf(const PlanItem& item) const;

    /// `from` is empty for an attack from the palette. Nothing shows until the pointer has moved a little.
    void pickUp(const std::string& attack, std::optional<PatternPlace> from, QPointF point);
    bool holding() const { return m_load.has_value(); }
    /// With Ctrl held, the attack stays where it was as well.
    void moveTo(QPointF point, Qt::KeyboardModifiers modifiers);
    /// False if it never moved, so that the press was a click.
    bool drop();
    void cancel();

private:
    struct Load {
        std::string attack;
        std::optional<PatternPlace> from;
        QPointF point;
    };

    struct Outcome {
        std::optional<Preset> preset; ///< Empty if a drop here does nothing.
        QString words;
        QLineF gap; ///< Where the attack would go; null if nowhere.
    };

    void paintEvent(QPaintEvent* event) override;
    Outcome outcomeAt(QPointF point, bool copying) const;
    const PlanItem* rowNear(QPointF point) const;
    int stageEdited(int row) const;

    Document& m_document;
    const PlanLayout& m_plan;
    QAbstractScrollArea& m_view;
    std::optional<Load> m_load;
    Outcome m_outcome;
};

} // namespace golem
