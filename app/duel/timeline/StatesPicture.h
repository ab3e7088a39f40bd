#pragma once

#include "game/duel/analysis/StateGraph.h"

#include <QPolygonF>

class QPainter;

namespace golem {

class Document;

/// What of the States view a fight has lit.
struct LitStates {
    std::optional<std::size_t> state;
    int stage = -1;
    int attack = noAttack;
    int slot = -1;

    bool operator==(const LitStates&) const = default;
};

/// The state graph and the stages beneath it, laid out in `size`.
class StatesPicture {
public:
    StatesPicture(const Document& document, const StateGraph& graph, QSizeF size);

    /// In less than this, labels would collide.
    static QSizeF leastSize(const Document& document, const StateGraph& graph);

    QRectF stateArea(std::size_t state) const;
    /// Null for a boss with one attack on a loop.
    QRectF stageArea(int stage) const;
    void paint(QPainter& painter, const LitStates& lit) const;

private:
    QPolygonF route(const StateChange& change) const;
    void paintChange(QPainter& painter, const StateChange& change, bool lit) const;
    void paintState(QPainter& painter, std::size_t index, const LitStates& lit) const;
    /// The follow-ups.
    void paintChains(QPainter& painter, const LitStates& lit) const;
    void paintStage(QPainter& painter, int stage, const LitStates& lit) const;

    const Document& m_document;
    const StateGraph& m_graph;
    QSizeF m_size;
    QPointF m_origin; ///< The centre of the first state.
    QPointF m_pitch;
};

} // namespace golem
