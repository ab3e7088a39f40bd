#pragma once

#include "app/duel/timeline/StatesPicture.h"

#include <QWidget>

namespace golem {

class FightRunner;

/// The boss's phases as a graph, with the current one lit, and its stages.
class StatesView : public QWidget {
    Q_OBJECT

public:
    StatesView(Document& document, FightRunner& runner, QWidget* parent = nullptr);

    const StateGraph& graph() const { return m_graph; }
    LitStates lit() const;
    QPointF centreOf(std::size_t state) const;

signals:
    void playFromRequested(int stage, int slot);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// Below 1 when the view is too small for the graph.
    double zoom() const;
    StatesPicture picture() const;
    std::optional<int> stageAt(QPointF point) const;

    Document& m_document;
    FightRunner& m_runner;
    StateGraph m_graph;
    LitStates m_shown;
};

} // namespace golem
