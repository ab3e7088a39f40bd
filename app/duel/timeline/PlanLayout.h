#pragma once

#include "game/duel/analysis/PressWindows.h"
#include "game/fight/TimeScale.h"

#include <QRectF>

namespace golem {

/// Something in the Plan view that is drawn and can be pointed at.
struct PlanItem {
    enum class Kind : std::uint8_t {
        Row,      ///< The whole band of a stage, or of one of its choices, with its lanes.
        Heading,  ///< Its name in the gutter.
        Play,     ///< The button beside that name.
        Caption,  ///< An attack's name; `index` is its windup's bar.
        Branch,   ///< The lane of openings and staggers.
        Lane,     ///< `index` is an Answer.
        GhostBar, ///< `index` is into the ghost's row.
        Window,   ///< `index` is into the windows.
        Bar,      ///< `index` is into the row.
    };

    Kind kind = Kind::Bar;
    QRectF area;
    int row = 0;
    std::size_t index = 0;
};

/// What the Plan view shows, and where.
struct PlanLayout {
    std::vector<PlanRow> rows;
    std::optional<duel::Tuning> ghost;
    std::vector<PlanRow> ghostRows; ///< One for each of `rows`, perhaps with no bars, or else none.
    int openRow = 0;                ///< The row whose press windows are shown.
    std::vector<PressWindow> windows;
    std::vector<PlanItem> items; ///< From back to front.

    /// Fills `items`, growing the lanes into `area`. Returns the least height that they need.
    int arrange(const duel::Tuning& tuning, const TimeScale& scale, const QRectF& area);

    int stageOf(int row) const { return rows[row].stage; }
    Tick extent() const;
    const PlanBar& bar(const PlanItem& item) const { return rows[item.row].bars[item.index]; }
    const PlanItem* find(PlanItem::Kind kind, int row, std::size_t index = 0) const;
    const PlanItem* itemAt(QPointF point) const;
    /// The bar whose end is under the point. Of several, the one for `preferredPath`, or else one with a
    /// length.
    const PlanItem* edgeAt(QPointF point, const std::string& preferredPath) const;
};

} // namespace golem
