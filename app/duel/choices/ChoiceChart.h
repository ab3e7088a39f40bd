#pragma once

#include "app/duel/moves/EditDrag.h"
#include "game/duel/analysis/ChoiceChances.h"

#include <QWidget>

namespace golem {

class FightRunner;

/// The chance of each attack at each distance, over a range and a weight for each row, which are dragged.
class ChoiceChart : public QWidget {
    Q_OBJECT

public:
    ChoiceChart(Document& document, FightRunner& runner);

    void showStage(int stage, ChoiceCircumstances circumstances);
    int stage() const { return m_stage; }
    const std::vector<ChoiceBand>& bands() const { return m_bands; }
    QRectF rangeArea(int row) const;
    QRectF weightArea(int row) const;
    double xOf(double distance) const;
    /// Plain text for the tooltip at this point.
    QString detailsAt(QPointF point) const;

private:
    struct Grip {
        std::string path;
        EditDrag::Edit edit;
    };

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void rescale();
    void followHero();
    void endDrag();
    void paintRuler(QPainter& painter) const;
    void paintChances(QPainter& painter) const;
    void paintRow(QPainter& painter, int row) const;
    QString conditionsOf(const duel::Choice& choice) const;
    std::string pathOf(int row, const char* field) const;
    QRectF stripOf(int row) const;
    double chartHeight() const;
    double pixelsPerUnit() const;
    /// -1 if there is none.
    int rowAt(QPointF point) const;
    std::optional<Grip> gripAt(QPointF point) const;

    Document& m_document;
    FightRunner& m_runner;
    int m_stage = 0;
    duel::StageTuning m_values; ///< As it last was playable, with the names that went with it.
    Names m_names;
    std::vector<ChoiceBand> m_bands;
    EditDrag m_drag;
    QPointF m_pointer;
    double m_furthest = 1; ///< Units at the right end of the axis.
    double m_heaviest = 1;
    std::optional<double> m_heroAt; ///< The distance in a fight that is in this stage.
};

} // namespace golem
